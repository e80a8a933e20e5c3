#pragma once

#include "engine/store/database.h"
#include "engine/store/game_store.h"

namespace duel {

// Where each game stands, kept beside its moves so that a list of games need not replay them. Moves are only ever
// added, so a standing holds for as long as their number stays.

/// Fills in how a game of which only the number is known stands. Returns the number of its moves if it had to be
/// replayed for that. Throws `CorruptRows`.
std::optional<std::size_t> readStanding(Transaction& transaction, GameSummary& game);

/// Does nothing if the game has been deleted meanwhile.
void keepStanding(Transaction& transaction, const GameSummary& game, std::size_t moves);

} // namespace duel
