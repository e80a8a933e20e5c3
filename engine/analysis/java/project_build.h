#pragma once

#include "engine/analysis/java/project_compiler.h"
#include "engine/analysis/java/switches.h"

// The compilations of an analysis.

namespace duel {

struct JavaMutant {
    MutantPlace place{};
    std::optional<SwitchSite> site{}; ///< Without one, the mutant needs a compilation of its own.
    QString constant{};               ///< See `constantChangedBy`.
};

/// Compiles the unchanged project and its tests. Throws `InputError` with javac's words.
void compileProject(ProjectCompiler& compiler, const JavaProject& project, const ClassFolders& folders,
                    const std::stop_token& stop);

/// Finds the mutants, and gives them to the run's plan. A mutant's index is the number of its switch. Throws
/// `InputError` if the project does not compile, or an operator is unknown.
std::vector<JavaMutant> planJavaMutants(AnalysisRun& run, ProjectCompiler& compiler, const JavaProject& project,
                                        const ClassFolders& folders, const std::stop_token& stop);

/// Compiles the project with all switches. A mutant whose switch javac refuses loses its site.
void compileSwitched(const AnalysisRun& run, ProjectCompiler& compiler, const JavaProject& project,
                     const ClassFolders& folders, std::vector<JavaMutant>& mutants, const std::stop_token& stop);

/// Compiles one mutant into a folder, with all that may have inlined its constant. Returns javac's complaint, if any.
QString compileAlone(const AnalysisRun& run, ProjectCompiler& compiler, const JavaProject& project,
                     const ClassFolders& folders, const JavaMutant& mutant, const QString& out,
                     const std::stop_token& stop);

} // namespace duel
