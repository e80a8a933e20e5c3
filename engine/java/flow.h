#pragma once

#include "engine/java/syntax_tree.h"

namespace duel {

/// Whether javac lets another statement follow this statement, block or case. Where that would take evaluating a
/// constant expression, the answer is no.
bool canCompleteNormally(const Node& statement);

} // namespace duel
