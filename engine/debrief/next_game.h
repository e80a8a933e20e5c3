#pragma once

#include "engine/debrief/debrief.h"

namespace duel {

// Set-ups for the games that the debrief offers next.

/// The same game with the sides swapped and a new seed.
Setup rematchOf(Setup setup);

/// The same game against the next strength, after a win over a computer below Hard. Nothing for an exercise, whose
/// teacher chose the strength.
std::optional<Setup> stepUpFrom(const GameState& game);

/// The mutants that no test of the game kills, but that are known to be killable.
std::vector<MutantId> killableSurvivorsOf(const GameReview& review);

/// A practice game that starts with the killable survivors and all of the game's tests.
Setup gameOnSurvivorsOf(const GameReview& review);

} // namespace duel
