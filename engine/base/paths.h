#pragma once

#include <QString>

namespace duel {

/// The files that come with the program: the worker, `exercises/` and `syntax/`.
QString shareFolder();

/// The user's data: `$XDG_DATA_HOME/mutant-duel`. It may not exist yet.
QString dataFolder();

} // namespace duel
