#pragma once

#include "engine/referee/prover/execution/execution.h"

// The methods of the JDK whose results are known.

namespace duel::proof {

std::optional<Term> callPure(Execution& run, const Node& call, const Term& receiver,
                             const std::vector<Value>& arguments);
/// Adds what is known of the result of a call that was not followed.
void knowResult(Execution& run, const Node& call, const Term& result);

} // namespace duel::proof
