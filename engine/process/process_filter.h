#pragma once

#include <QByteArray>

namespace duel {

/// A seccomp program, as bubblewrap reads it, under which threads can be started but processes cannot.
QByteArray noProcessesFilter();

/// A seccomp program with only the system calls that a JVM needs, in the forms that affect no other process. Of the
/// calls on files it has those that Landlock checks, and those that read a file's attributes.
std::string jvmCallsFilter();

/// Binds this process by a `jvmCallsFilter`, into which it writes the process's id. Returns false on failure.
bool loadJvmCallsFilter(std::string& program);

} // namespace duel
