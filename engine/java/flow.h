#pragma once

#include "engine/java/syntax_tree.h"

namespace duel {

/// Whether it is a constant expression, or `null`.
bool isConstant(const Node& expression);

/// Whether it is `this(…);` or `super(…);`, before which nothing may stand.
bool callsOtherConstructor(const Node& statement);

/// Whether javac lets another statement follow this statement, block or case. Where that would take evaluating a
/// constant expression, the answer is no.
bool canCompleteNormally(const Node& statement);

} // namespace duel
