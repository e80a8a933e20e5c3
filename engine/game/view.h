#pragma once

#include "engine/game/state.h"

namespace duel {

/// The game as a side may see it: every source, witness, proof and hint that is hidden from it is empty, in the
/// mutants, the tests and the moves. With no side, it holds only what both sides may see. Screens and exports are made
/// from a view, never from the whole state.
GameState viewOf(GameState state, std::optional<Side> side);

} // namespace duel
