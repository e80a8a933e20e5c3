#pragma once

#include "engine/debrief/debrief.h"

namespace duel {

// The games that a finished one leads to.

/// The same game with the sides swapped, and with other choices for the computer.
Setup rematchOf(Setup setup);

/// The same game against the next strength, if the person has beaten a computer that has one. An exercise keeps the
/// strength that its teacher chose.
std::optional<Setup> stepUpFrom(const GameState& game);

/// The mutants that no test of the game kills, but that are known to be killable.
std::vector<MutantId> killableSurvivorsOf(const GameReview& review);

/// A practice game that starts with those mutants, and with all of the game's tests.
Setup gameOnSurvivorsOf(const GameReview& review);

} // namespace duel
