#pragma once

#include "engine/jvm/worker.h"
#include "engine/store/game_store.h"

namespace duel {

/// What to tell a player before a game on a class begins, in sentences: that the computer will find nothing to call, or
/// that the class depends on the clock or on randomness. Mostly none.
QStringList remarksOn(const Subject& subject, Worker& worker, const std::stop_token& stop = {});

/// The view of a new game unless the player picks one: open for the first solo game, and hidden otherwise.
Visibility defaultVisibility(Mode mode, const std::vector<GameSummary>& earlierGames);

} // namespace duel
