#pragma once

#include <QStringList>

#include <cstdio>

// Small things that each operating system does in its own way.

namespace duel {

/// Where the system's packages put their JDKs.
constexpr auto systemJdksFolder = "/usr/lib/jvm";

inline const QString systemShell = "/bin/sh";

/// A link that leads every process to its own working folder.
constexpr auto workingFolderLink = "/proc/self/cwd";

/// The arguments with which `systemShell` runs a line. Its processes are the first to be killed when memory runs out,
/// and leave no core dump.
QStringList shellArguments(const QString& line);

/// Quotes a text as one word for `systemShell`.
QString shellWord(QString text);

/// Runs in a new process, before its program does. Gives it a session and a process group of its own, `input` as its
/// standard input, the attachment as descriptor 3, and no other open file of ours. It will die with the calling thread.
void prepareChild(int input, const QByteArray& attachment);

/// Ends a new process whose program has not been started.
[[noreturn]] void failChild(std::string_view message);

void killProcessGroup(qint64 leader);

/// The words of a command that runs another in a folder. The first is an absolute path.
QStringList startedIn(const QString& folder, const QStringList& words);

bool isTerminal(std::FILE* stream);

/// The full name of the user's account, or else the login.
QString accountName();

} // namespace duel
