#pragma once

#include "engine/judge/judge.h"

namespace duel {

/// Asks the referee about a new mutant that survived the tests and has no witness, if it counts only when it can be
/// killed. That is so where the rule set says so, and where the class uses the clock or randomness: there a mutant may
/// differ in a way that no reliable test can show. Adds the referee's answer to the findings, or refuses the mutant.
std::optional<Rejection> checkKillable(Judge& judge, const GameRecord& game, const Request& request, Findings& findings,
                                       const std::stop_token& stop);

} // namespace duel
