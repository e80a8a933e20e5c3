#pragma once

#include <QString>

namespace duel {

/// The files that come with the program: the worker, `exercises/` and `syntax/`.
QString shareFolder();

/// A package's processor-specific files: `jdk/`, `bwrap` and shared libraries. It need not exist.
QString libraryFolder();

/// The user's data: `$XDG_DATA_HOME/mutant-duel`. It may not exist yet.
QString dataFolder();

} // namespace duel
