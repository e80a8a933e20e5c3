#pragma once

#include <QStringList>

#include <optional>

namespace duel {

/// How to run a project's Maven or Gradle.
struct BuildTool {
    QString name{};    ///< "Maven" or "Gradle".
    QString work{};    ///< See `findBuildTool`.
    QString jdk{};     ///< The user's, unless that is too old.
    QString program{}; ///< The wrapper's version if that is installed, or else the one on the PATH. It may be empty.
    QString missingWrapper{}; ///< The wrapper's script, if its version is not installed.
    QStringList describing{}; ///< The arguments that make it write a `BuildAnswer` to `$MUTANT_DUEL_ANSWER`.
    QStringList testing{};    ///< The arguments that run the tests.
    QStringList settings{};   ///< The user's own files, on which the answer depends.

    // In the sandbox.
    QStringList offline{}; ///< Arguments.
    /// More arguments, to try one after the other while libraries are missing.
    std::vector<QStringList> repositories{{}};
    QStringList environment{};
    QStringList readable{};
};

/// Nothing if the folder is not the top of a build. `work` gets the files that the tool needs, among them a copy of the
/// user's settings without passwords. `temp` is the sandbox's temp folder. Throws `InputError`.
std::optional<BuildTool> findBuildTool(const QString& project, const QString& work, const QString& temp);

} // namespace duel
