#pragma once

#include "engine/base/json.h"

namespace duel {

enum class SuiteFramework { JUnit4, JUnit5, TestNG };

/// Which tests of the chosen classes run. Empty lists restrict nothing.
struct TestFilter {
    /// JUnit Platform's tag expressions, JUnit 4's categories or TestNG's groups.
    QStringList tags{};
    QStringList excludedTags{};
    QStringList engines{};
    QStringList excludedEngines{};
    /// Regular expressions for the whole of `package.Class#method`.
    QStringList methods{};
    QStringList excludedMethods{};
    DUEL_JSON(tags, excludedTags, engines, excludedEngines, methods, excludedMethods)
};

/// How the build runs one suite: the tests of a module, in one JVM. Paths are absolute, as the sandbox shows them.
struct SuiteSetup {
    QString name{};             ///< Empty if the project has only one suite.
    QString javaHome{};         ///< Empty for the user's usual JDK.
    QString workingFolder{"."}; ///< From the project's.
    QStringList jvmArguments{}; ///< With system properties, and `-ea` if the build enables assertions.
    QStringList environment{};  ///< Added to the user's, as `NAME=value`.

    QString outputs{}; ///< The overlay of the project's copies. See `ScratchCopy`.

    // The class path is these in order, with either `plain` or `switched`.
    QStringList testFolders{}; ///< The tests' classes, then their resources.
    QStringList plain{};       ///< The project's own classes: the module's, then those of the modules that it uses.
    QStringList switched{};    ///< The same with all switches.
    QStringList resources{};   ///< Of those modules.
    QStringList libraries{};   ///< With JUnit's engines and launcher, if the Platform is used.
    /// The named module of `plain.front()`, if the build runs the tests on the module path. They are patched into it,
    /// unless `testFolders.front()` has a `module-info.class` of its own.
    QString javaModule{};

    /// `JUnit5` is the Platform, with every engine among the libraries. A test that two of them would run counts once.
    std::vector<SuiteFramework> frameworks{};
    QStringList testClasses{}; ///< The binary names of the candidates, in order. Some have no tests.
    TestFilter filter{};
    bool forksEachClass = false; ///< Each test class gets a JVM of its own.
    /// The framework decides in which order the classes and their parts run, so they must share no state.
    bool isOrderUnknown = false;
};

/// The jars that a JVM's arguments name as agents.
inline QStringList agentsAmong(const QStringList& jvmArguments) {
    QStringList agents;
    for (const QString& argument : jvmArguments)
        if (argument.startsWith("-javaagent:"))
            agents << argument.section(':', 1).section('=', 0, 0);
    return agents;
}

} // namespace duel
