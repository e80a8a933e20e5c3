#pragma once

#include "engine/process/child.h"

namespace duel {

/// The JDK and the jars that the worker runs on. All paths are canonical.
struct JavaInstallation {
    QString jdk{};
    QStringList testJars{};
    QStringList workerJars{};

    /// Takes the JDK of JAVA_HOME or else of the javac on the PATH. Throws `EngineError`, saying what to install.
    static JavaInstallation find();

    /// What the worker must be able to read.
    QStringList files() const;
    /// The worker empties `scratch` after every run.
    Command workerCommand(const QString& scratch) const;
};

} // namespace duel
