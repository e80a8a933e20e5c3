#pragma once

#include "engine/process/child.h"

namespace duel {

/// A game takes the JDK that came with the program, or else that of JAVA_HOME, or else the newest that is installed. A
/// user's project takes that of JAVA_HOME or of the javac on the PATH, as its build does.
enum class JdkChoice { OwnFirst, UsersFirst };

/// The major version of the JDK in a folder, or 0 if there is none.
int jdkVersion(const QString& folder);

// These throw `EngineError`, saying what to install.
QString findJdk(JdkChoice choice);
/// The jars of the folder `test` or `worker`.
QStringList findJars(const QString& kind);

/// The options that the JVMs of games and of analyses share.
QStringList commonJvmOptions();
/// A spy of Mockito's copies the fields of its object, which is often one of the JDK's.
QStringList jvmOptionsForSpies();

/// The JDK and the jars that the worker runs on. All paths are canonical.
struct JavaInstallation {
    QString jdk{};
    QStringList testJars{};
    QStringList workerJars{};
    QStringList libraries{}; ///< Those of a user's project, which the class under test may use too.

    static JavaInstallation find(JdkChoice choice = JdkChoice::OwnFirst);

    /// The path of the program `java`.
    QString launcher() const;
    /// The files that the worker must be able to read.
    QStringList files() const;
    /// The worker empties `scratch` after every run.
    Command workerCommand(const QString& scratch) const;
};

} // namespace duel
