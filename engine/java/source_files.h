#pragma once

#include "engine/game/setup.h"

namespace duel {

/// The text of a `.java` file, normalized. Throws `InputError` if it cannot be read, is too large or is not text.
QString readSource(const QString& path);

/// The files that javac would take from the source folder to compile the one at `path`, whose text is given: those that
/// it names, those that they name, and so on.
std::vector<SourceFile> helpersOf(const QString& path, const QString& source);

} // namespace duel
