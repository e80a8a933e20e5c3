#pragma once

#include "tests/benchmarks/meter.h"

namespace duel::benchmark {

/// Mutant N gives time away for one number of minutes, which only test N asks for.
Request roundAttack(int round);
Request roundDefence(int round);

/// Stores a practice game of those moves, in turn, in which every fifth mutant is left alive. Each mutant has met
/// all earlier tests. The verdicts are known, so that none is run for them.
GameId storeGame(GameStore& store, int moves);

} // namespace duel::benchmark
