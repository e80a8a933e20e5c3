#pragma once

#include "engine/process/child.h"

// The sandbox for a user's own project, which allows more than the game's.

namespace duel {

/// Where a command in this sandbox sees its temp folder.
inline const QString projectSandboxTemp = "/tmp";

/// Why the sandbox cannot be made here and how to fix that, or nothing if it works.
std::optional<QString> projectSandboxProblem();

/// The user's environment, without the variables for the display, D-Bus and the SSH agent.
QStringList projectEnvironment(const QString& folder, const QString& temp);

struct ProjectMounts {
    QString copy{}; ///< Mounted over the command's folder.
    QString temp{};
    QString home{};
    QStringList readable{};
    QStringList writable{};
};

Command inProjectSandbox(const Command& command, const ProjectMounts& mounts);

/// Those of the paths that exist, and that the sandbox hides from a command in `project` although it sees `readable`.
QStringList hiddenByProjectSandbox(const QStringList& paths, const QString& project, const QStringList& readable);

} // namespace duel
