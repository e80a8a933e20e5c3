#pragma once

#include "engine/packs/format/pack.h"
#include "engine/packs/format/pack_folder.h"

namespace duel {

/// Fills in an exercise, which has its name, from its folder. Problems are noted in `folder`.
void readExercise(Exercise& exercise, PackFolder& folder, PackProblems& remarks);

} // namespace duel
