#pragma once

#include "engine/java/syntax_tree.h"

namespace duel {

/// Whether the expression is a compile-time constant, or `null`.
bool isConstant(const Node& expression);

/// Whether javac knows that a switch statement enters one of its cases: it has a default, or it has patterns or `null`
/// and so must cover every value.
bool isExhaustive(const Node& choice);

/// Whether the statement is `this(…);` or `super(…);`. No probe may be inserted before those.
bool callsOtherConstructor(const Node& statement);

/// The loop or switch that a `break` or `continue` belongs to, or the labelled statement that it names.
const Node* statementLeftBy(const Node& jump);

/// Whether javac lets another statement follow this statement, block or case. Where that would take evaluating a
/// constant expression, the answer is no.
bool canCompleteNormally(const Node& statement);

} // namespace duel
