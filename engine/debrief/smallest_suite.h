#pragma once

#include "engine/game/ids.h"

namespace duel {

/// With no more tests that kill something than this, the search always runs to its end.
constexpr int alwaysSmallestUpTo = 20;

struct SmallestSuite {
    std::vector<TestId> tests{}; ///< Ascending.
    bool isProven = true;        ///< No smaller set has the same kills. Otherwise it is the best that was found.
};

/// Takes the tests that kill each mutant, and finds the fewest that kill every mutant that any of them kills. Past
/// `alwaysSmallestUpTo` tests, the search ends after `effort` steps; no test of its result is spare even then.
SmallestSuite smallestSuite(const std::vector<std::vector<TestId>>& killers, long long effort = 50'000'000);

} // namespace duel
