#pragma once

#include "engine/process/child.h"

namespace duel {

/// The system's, to which its permissions are tied, or else the one that came with the program. Empty if there is none.
QString findBubblewrap();

/// Whether what a sandboxed command printed is bubblewrap's own complaint.
bool isSandboxFailure(const QString& printed);

/// Why there is no sandbox, and how to get one, with each command on a line of its own. The complaint is what
/// bubblewrap printed, or nothing if it is not installed.
QString whyNoSandbox(const std::optional<QString>& complaint, const QString& kernelSettings = "/proc/sys");

/// Runs a shell that does nothing, with these arguments of bubblewrap. If that fails, returns `whyNoSandbox`.
std::optional<QString> trySandbox(const QStringList& arguments);

} // namespace duel
