#pragma once

#include "engine/analysis/java/suite_setup.h"

// What Maven's extension and Gradle's init script report, as lines of JSON. Paths are absolute.

namespace duel {

/// Sources that the build compiles together.
struct BuildSources {
    // A class path names these sources by any of the three. The last two may be empty, or the same as the first.
    QString classes{};
    QString resources{};
    QString jar{};
    bool isTest = false; ///< Tests, or anything else that is not the module's main code.
    QStringList files{}; ///< Also generated ones, but not those of annotation processors.
    QStringList classPath{};
    QStringList options{}; ///< javac's, without paths.
    QStringList processorPath{};
    QString encoding{};
    QString jdk{};
    DUEL_JSON(classes, resources, jar, isTest, files, classPath, options, processorPath, encoding, jdk)
};

/// Why only the build itself can run a suite.
enum class Obstacle { None, RewrittenClasses, ChoiceOfTests, Framework, UnknownVersion };

/// See `SuiteSetup`.
struct BuildSuite {
    QString name{};
    QString jdk{};
    QString workingFolder{};
    QStringList jvmArguments{};
    QStringList environment{};
    QStringList classPath{};
    bool usesModulePath = false; ///< If the code has a `module-info.java`.
    std::vector<SuiteFramework> frameworks{};
    QStringList testClasses{};
    TestFilter filter{};
    bool forksEachClass = false;
    Obstacle obstacle = Obstacle::None;
    DUEL_JSON(name, jdk, workingFolder, jvmArguments, environment, classPath, usesModulePath, frameworks, testClasses,
              filter, forksEachClass, obstacle)
};

struct BuildAnswer {
    std::vector<BuildSources> sources{};
    std::vector<BuildSuite> suites{};
    QStringList arguments{}; ///< What the tool needs besides its usual ones, to find its libraries.
    DUEL_JSON(sources, suites, arguments)
};

} // namespace duel
