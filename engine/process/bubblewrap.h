#pragma once

#include "engine/process/child.h"

namespace duel {

/// The path of the system's bubblewrap, which AppArmor rules name, or else of the bundled one. Empty if there is none.
QString findBubblewrap();

/// Whether a sandboxed command's output is an error message of bubblewrap itself.
bool isSandboxFailure(const QString& printed);

/// Why there is no sandbox, and how to get one, with each command on a line of its own. The message is what
/// bubblewrap printed, or nothing if it is not installed.
QString whyNoSandbox(const std::optional<QString>& message, const QString& kernelSettings = "/proc/sys");

/// Runs a shell that does nothing, with these arguments of bubblewrap. If that fails, returns `whyNoSandbox`.
std::optional<QString> trySandbox(const QStringList& arguments);

} // namespace duel
