#pragma once

#include "engine/referee/prover/execution/execution.h"

// Calls and `new`. Those within the class are followed.

namespace duel::proof {

Term call(Execution& run, const Node& node);
Term create(Execution& run, const Node& node);
Term createFunction(Execution& run, const Node& node);

} // namespace duel::proof
