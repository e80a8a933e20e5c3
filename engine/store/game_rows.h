#pragma once

#include "engine/game/game.h"
#include "engine/store/database.h"
#include "engine/store/profile.h"

namespace duel {

// Games as rows, in both directions.

GameId insertSetup(Transaction& transaction, ProfileId profile, const Setup& setup);
/// Adds those that are new, and renames the others.
void savePlayerRows(Transaction& transaction, GameId id, const std::vector<Player>& players);
void insertMove(Transaction& transaction, GameId id, std::size_t index, const Move& move);

enum class Sources { Read, Skip };

/// Folds the moves of a game that exists. Rows that make no sense are thrown as `CorruptRows`.
Game readGame(Transaction& transaction, GameId id, Sources sources);
/// Its setup without the sources, and without reading a move.
Setup readOutline(Transaction& transaction, GameId id);

} // namespace duel
