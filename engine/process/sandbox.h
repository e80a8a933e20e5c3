#pragma once

#include "engine/process/child.h"

// The sandbox of a game. A command in it has no network, and reads no files but the system's shared libraries and
// `readable`. It can start no process, has 1 GB of memory and a scratch folder of 32 MB, and dies with this process.

namespace duel {

/// Under bubblewrap, the working folder and the only place that can be written to.
inline const QString sandboxScratch = "/scratch";

/// Nothing if bubblewrap is not installed.
std::optional<Command> underBubblewrap(const Command& command, const QStringList& readable);

/// For where bubblewrap does not work. The command's folder is its scratch folder.
Command underLandlock(const Command& command, const QStringList& readable);

/// Why bubblewrap cannot make this sandbox here and how to fix that, or nothing if it can.
std::optional<QString> bubblewrapProblem();

} // namespace duel
