#pragma once

#include "engine/java/syntax_tree.h"

namespace duel::proof {

/// Stands for the cast that javac may put after a result or a field of a generic type, which fails where a test has
/// passed in a raw type. Two uses with the same answer get the same cast. Empty if there is none.
QString hiddenCastOf(const Node& use);

} // namespace duel::proof
