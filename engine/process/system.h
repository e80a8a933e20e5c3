#pragma once

#include <QStringList>

#include <cstdio>

// Small things that each operating system does in its own way.

namespace duel {

/// Where the system's packages put their JDKs.
constexpr auto systemJdksFolder = "/usr/lib/jvm";

inline const QString systemShell = "/bin/sh";

/// A line for the shell whose processes are the first to be killed when memory runs out, and leave no core.
QString expendable(const QString& line);

/// The words of a command that runs another in a folder. The first is an absolute path.
QStringList startedIn(const QString& folder, const QStringList& words);

bool isTerminal(std::FILE* stream);

/// The full name of the user's account, or else the login.
QString accountName();

/// Makes writing to a closed connection an error, and not the end of the program, on the calling thread.
void surviveBrokenPipes();

} // namespace duel
