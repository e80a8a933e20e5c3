#pragma once

#include "engine/analysis/run.h"
#include "engine/analysis/scratch_copy.h"

namespace duel {

struct ProjectSource {
    /// The tests of a `Test` are run. A `Support` is compiled with the tests, and `Other` with what is mutated.
    enum class Part { Mutated, Other, Test, Support };

    QString path{};
    QString text{};
    Part part = Part::Other;

    bool isMain() const { return part <= Part::Other; }
};

/// A Java project as it was found.
struct JavaProject {
    std::vector<ProjectSource> sources{}; ///< By path.
    QString module{};                     ///< The tests' working folder, from the project's.
    QStringList resources{};              ///< Folders, from the project's.
    QStringList compilePath{};
    QStringList runPath{};
    QStringList jvmArguments{};
    QString advice{}; ///< For when it does not compile: which libraries were used, and why.
};

/// Finds the sources, tests, resources and libraries in a Maven, Gradle or plain layout. Maven is run in the copy.
/// Throws `InputError`.
JavaProject findJavaProject(AnalysisRun& run, ScratchCopy& copy);

} // namespace duel
