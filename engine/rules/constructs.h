#pragma once

#include "engine/java/syntax_tree.h"

namespace duel {

// The kinds of branching that a test may not have, and a mutant may not add.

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

inline bool isLogical(const Node& node) {
    return node.kind == Kind::Binary && (node.label == "&&" || node.label == "||");
}

} // namespace duel
