#pragma once

#include "engine/opponent/knowledge.h"

namespace duel {

/// A new mutant with a test that kills it as its witness, or a pass.
Request chooseAttack(Knowledge& knowledge, Strength strength);

/// The same for a practice game: a mutant of any kind that the tests so far let live.
Request choosePracticeMutant(Knowledge& knowledge);

} // namespace duel
