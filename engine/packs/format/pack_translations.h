#pragma once

#include "engine/packs/format/pack.h"
#include "engine/packs/format/pack_problem.h"

namespace duel {

class PackFolder;

// Translations lie beside their originals, as `task.de.md`. A faulty translation does not stop the pack from being
// played: it gives a remark, and the original is shown.

/// Reads the translations of an exercise whose originals have been read.
void readTranslations(Exercise& exercise, PackFolder& folder, PackProblems& remarks);

/// The same for the titles and descriptions of a pack and its chapters.
void readTranslations(Pack& pack, PackFolder& folder, PackProblems& remarks);

/// The pack with its texts in the user's language. It is for showing, and must not be saved.
Pack translatedPack(Pack pack);

} // namespace duel
