#pragma once

#include "engine/process/child.h"

namespace duel {

/// Why this kernel's Landlock cannot confine a command, or nothing if it can.
std::optional<QString> whyNoLandlock();

/// The command as it runs under Landlock, seccomp and resource limits, which need no namespace. It can read `readable`
/// and write in its folder, and is killed once it holds more than `scratchBytes` there.
Command confinedByLandlock(Command command, const QStringList& readable, qint64 scratchBytes, qint64 memoryBytes);

} // namespace duel
