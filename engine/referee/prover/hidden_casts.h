#pragma once

#include "engine/java/syntax_tree.h"

namespace duel::proof {

/// A key for the cast that javac may insert after a result or a field of a generic type. That cast fails if a test has
/// passed in a raw type. Uses with the same key get the same cast. Empty if there is no cast.
QString hiddenCastOf(const Node& use);

} // namespace duel::proof
