#pragma once

#include "engine/game/state.h"

namespace duel {

/// The ledger lines that a move earns in the state before it.
std::vector<LedgerLine> ledgerFor(const GameRecord& before, const Move& move);

/// The score at the start, and after each move.
std::vector<Score> scoresOf(const GameRecord& game);

} // namespace duel
