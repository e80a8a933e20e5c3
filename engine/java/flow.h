#pragma once

#include "engine/java/syntax_tree.h"

namespace duel {

/// Whether it is a constant expression, or `null`.
bool isConstant(const Node& expression);

/// Whether javac knows that a switch statement enters one of its cases: it has a default, or it is of the newer kind
/// with patterns or `null`, which must cover every value.
bool isExhaustive(const Node& choice);

/// Whether it is `this(…);` or `super(…);`, before which no probe may stand.
bool callsOtherConstructor(const Node& statement);

/// Whether javac lets another statement follow this statement, block or case. Where that would take evaluating a
/// constant expression, the answer is no.
bool canCompleteNormally(const Node& statement);

} // namespace duel
