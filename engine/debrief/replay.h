#pragma once

#include "engine/game/scoring.h"

namespace duel {

/// A game as it stood after its first moves.
GameState stateAfter(const GameState& game, std::size_t moves);

/// How many moves had been made when the winner took the lead for good. Nothing unless a side came from behind
/// and won on points.
std::optional<std::size_t> turningPointOf(const GameState& game);

/// The least round number that is no less than every score, and that `chartSteps` divides.
int chartTopFor(const std::vector<Score>& scores);
constexpr int chartSteps = 4;

} // namespace duel
