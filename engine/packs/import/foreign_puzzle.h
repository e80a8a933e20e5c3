#pragma once

#include "engine/packs/format/pack_folder.h"
#include "engine/packs/import/pack_import.h"

namespace duel {

// The parts of a Code Defenders course. `file` is the path of a part's `.properties` file. They add to `losses` what
// they leave out on purpose, and throw `InputError` for a part that cannot be used.

/// The exercise has no name yet.
Exercise readForeignPuzzle(PackFolder& source, const QString& file, std::vector<ImportLoss>& losses);

/// The chapter has no exercises yet.
Chapter readForeignChapter(PackFolder& source, const QString& file, std::vector<ImportLoss>& losses);

} // namespace duel
