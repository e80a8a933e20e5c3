#pragma once

#include "engine/process/child.h"

namespace duel {

/// Inside the sandbox, the working folder and the only place that can be written to. It is private and limited in size.
inline const QString sandboxScratch = "/scratch";

/// The command as bubblewrap runs it: with no network and no view of other processes, and no files but the system's
/// shared libraries and `readable`. It can start no process, has 1 GB of memory, and dies with this process. Nothing if
/// bubblewrap is not installed.
std::optional<Command> sandboxed(const Command& command, const QStringList& readable);

/// Why that sandbox cannot be made here and how to fix that, or nothing if it works.
std::optional<QString> sandboxProblem();

} // namespace duel
