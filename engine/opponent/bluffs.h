#pragma once

#include "engine/mutation/mutation.h"

namespace duel {

/// Changes that look like a slip at a boundary but may well be none, such as `age <= 17` for `age < 18`. Only the
/// prover can tell. They have no operator.
std::vector<Mutation> respelledLimits(const SyntaxTree& tree);

} // namespace duel
