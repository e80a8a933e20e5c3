#pragma once

#include "engine/analysis/java/project_compiler.h"
#include "engine/analysis/java/switches.h"

// The compilations of an analysis.

namespace duel {

struct JavaMutant {
    MutantPlace place{};
    int set = 0;
    std::optional<SwitchSite> site{}; ///< Without one, the mutant needs a compilation of its own.
    QString constant{};               ///< See `constantChangedBy`.
    qint64 treeId = 0; ///< Stands for the whole of its file, with the types and constants that this uses.
    qint64 id = 0;     ///< See `RememberedRuns`.
};

// These four throw `InputError` with javac's words.

/// Compiles the unchanged code, finds its mutants, and gives them to the run's plan. A mutant's index is the number of
/// its switch. It also throws if an operator is unknown.
std::vector<JavaMutant> planJavaMutants(AnalysisRun& run, ProjectCompiler& compiler, const JavaProject& project,
                                        const ClassFolders& folders, const std::stop_token& stop);

/// Instead of the plan: compiles the unchanged code of the sets up to and with `last`.
void compileMainCode(ProjectCompiler& compiler, const JavaProject& project, const ClassFolders& folders, int last,
                     const std::stop_token& stop);

/// After the plan.
void compileTests(ProjectCompiler& compiler, const JavaProject& project, const ClassFolders& folders,
                  const std::stop_token& stop);

/// Compiles the code with all switches. A mutant whose switch javac refuses loses its site.
void compileSwitched(const AnalysisRun& run, ProjectCompiler& compiler, const JavaProject& project,
                     const ClassFolders& folders, std::vector<JavaMutant>& mutants, const std::stop_token& stop);

/// Compiles one mutant into a folder, with all that may have inlined its constant. Returns javac's complaint, if any.
QString compileAlone(const AnalysisRun& run, ProjectCompiler& compiler, const JavaProject& project,
                     const JavaMutant& mutant, const QString& out, const std::stop_token& stop);

/// How to run a suite of the compiled project. Named modules get the descriptors that the build has compiled.
SuiteSetup setupOf(const ProjectSuite& suite, const JavaProject& project, const ClassFolders& folders);

} // namespace duel
