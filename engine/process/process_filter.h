#pragma once

#include <QByteArray>

namespace duel {

/// A seccomp program, as bubblewrap reads it, under which threads can be started but processes cannot.
QByteArray noProcessesFilter();

/// Leaves this process only the system calls that a JVM needs, in the forms that affect no other process. Of the calls
/// on files it leaves those that Landlock checks, and those that read a file's attributes. Returns false on failure.
bool allowOnlyCallsOfAJvm();

} // namespace duel
