#pragma once

#include "engine/java/syntax_tree.h"

namespace duel {

// The kinds of code that the rules ban or count.

/// A case's `when` guard counts as an `if`.
inline bool isIf(const Node& node) {
    return node.kind == Kind::If || node.isGuard();
}

inline bool isSwitch(const Node& node) {
    return node.kind == Kind::Switch || node.kind == Kind::SwitchExpression;
}

inline bool isConditional(const Node& node) {
    return node.kind == Kind::ConditionalExpression;
}

inline bool isLoop(const Node& node) {
    return node.isLoop();
}

inline bool isLogical(const Node& node) {
    return node.kind == Kind::Binary && (node.label == "&&" || node.label == "||");
}

inline bool isCast(const Node& node) {
    return node.kind == Kind::TypeCast;
}

/// `&`, `|`, `^`, `~` or a shift, also in a compound assignment.
bool isBitwise(const Node& node);

/// A relational operator, `instanceof`, a case's constant or pattern, or a method that compares, such as `equals` or
/// `startsWith`.
bool isComparison(const Node& node);

} // namespace duel
