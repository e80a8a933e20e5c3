#pragma once

#include "engine/process/child.h"

// The sandbox for a user's own project, which is wider than the game's.

namespace duel {

/// Where a command in this sandbox sees its temp folder.
inline const QString projectSandboxTemp = "/tmp";

/// Why it cannot be made here and how to mend that, or nothing if it can.
std::optional<QString> projectSandboxProblem();

/// The user's environment, without the ways to the desktop and to agents.
QStringList projectEnvironment(const QString& folder, const QString& temp);

struct ProjectMounts {
    QString copy{}; ///< It takes the place of the command's folder.
    QString temp{};
    QString home{};
    QStringList readable{};
    QStringList writable{};
};

Command inProjectSandbox(const Command& command, const ProjectMounts& mounts);

} // namespace duel
