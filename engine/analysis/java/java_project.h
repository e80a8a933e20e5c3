#pragma once

#include "engine/analysis/java/suite_setup.h"
#include "engine/analysis/run.h"
#include "engine/analysis/scratch_copy.h"

namespace duel {

struct ProjectSource {
    /// The tests of a `Test` may be run. A `Support` is compiled with the tests, and `Other` with what is mutated.
    enum class Part { Mutated, Other, Test, Support };

    QString path{};
    QString text{};
    Part part = Part::Other;
    int set = 0;

    bool isMain() const { return part <= Part::Other; }
};

struct ClassPath {
    std::vector<int> sets{};
    QStringList libraries{};
};

/// Sources that are compiled together, after those on their class path.
struct SourceSet {
    bool isTest = false;
    ClassPath uses{};
    QStringList options{};    ///< javac's.
    QStringList processors{}; ///< The path on which javac finds them.
    QStringList resources{};  ///< Absolute paths of folders.
    QString module{};         ///< From its `module-info.java`, whose class is among the resources.
};

struct ProjectSuite {
    SuiteSetup setup{}; ///< Without the class path. With no `testClasses`, it has those of the `Test` sources.
    ClassPath uses{};   ///< The set of its tests comes first.
    bool usesModulePath = false;
};

/// How to have the project's own build run its tests.
struct BuildCommand {
    QString tool{}; ///< Its name.
    QString line{};
    QStringList readable{};
};

/// A Java project as it was found. Sets are indices of `sets`.
struct JavaProject {
    std::vector<ProjectSource> sources{};
    std::vector<SourceSet> sets{};
    std::vector<ProjectSuite> suites{};
    QString jdk{};     ///< That compiles it.
    QString outputs{}; ///< A folder of the files that the build adds to the project, or empty.
    std::optional<BuildCommand> build{};
    QStringList notes{};     ///< For the report.
    QString obstacle{};      ///< Why only the build can run the tests, as a sentence, if that is so.
    QString advice{};        ///< For when it does not compile.
    QString adviceOnTests{}; ///< For when tests are not run.
};

/// Asks the project's Maven or Gradle, in the copy, or else finds the sources, tests and libraries in its folders. It
/// keeps files in `work`. Throws `InputError`.
JavaProject findJavaProject(AnalysisRun& run, ScratchCopy& copy, const QString& work);

/// Whether a source declares tests of its own.
bool declaresTests(const QString& text);

} // namespace duel
