#pragma once

#include "engine/game/ids.h"

namespace duel {

/// If at most this many tests kill something, the search is exhaustive.
constexpr int alwaysSmallestUpTo = 20;

struct SmallestSuite {
    std::vector<TestId> tests{}; ///< Ascending.
    bool isProven = true;        ///< False if the search gave up, so that a smaller set may exist.
};

/// Given each mutant's killers, finds the fewest tests with the same kills. With more than `alwaysSmallestUpTo` tests,
/// the search gives up after `effort` steps, but its result still has no redundant test.
SmallestSuite smallestSuite(const std::vector<std::vector<TestId>>& killers, long long effort = 50'000'000);

} // namespace duel
