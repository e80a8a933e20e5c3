#pragma once

#include "engine/referee/prover/state.h"

/// For a list of strings that never leaves its class, the prover tracks which strings it holds and whether any repeats.
namespace duel::proof {

/// Whether a field holds such a list: it starts empty, no other code gets it, and only known methods are called on it.
bool isOwnList(const Node& field, const Outline& file);

Place membersOf(const Symbol& list);
Place distinctnessOf(const Symbol& list);

} // namespace duel::proof
