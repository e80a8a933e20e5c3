#pragma once

#include "engine/packs/pack.h"
#include "engine/packs/pack_folder.h"

namespace duel {

/// Fills in an exercise, which has its name, from its folder. Problems are noted in `folder`.
void readExercise(Exercise& exercise, PackFolder& folder, PackProblems& remarks);

} // namespace duel
