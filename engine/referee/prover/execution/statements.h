#pragma once

#include "engine/referee/prover/execution/execution.h"

// Java's statements, except for loops.

namespace duel::proof {

void executeAll(Execution& run, const NodeList& code);
/// A switch statement or expression.
Term executeSwitch(Execution& run, const Node& node);

} // namespace duel::proof
