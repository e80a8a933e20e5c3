#pragma once

#include "engine/referee/prover/execution/execution.h"

// Loops are unrolled, or else one arbitrary iteration stands for all.

namespace duel::proof {

void executeLoop(Execution& run, const Node& node);
void executeForEach(Execution& run, const Node& node);

} // namespace duel::proof
