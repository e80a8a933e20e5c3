#pragma once

#include "engine/game/state.h"

namespace duel {

/// The ledger lines that a move earns in the state before it.
std::vector<LedgerLine> ledgerFor(const GameRecord& before, const Move& move);

} // namespace duel
