#pragma once

#include "engine/java/syntax_tree.h"

namespace duel {

/// Edits that take the time limits and the pauses out of a test. They would make a mark depend on the machine, and the
/// budgets stop what never ends. The worker itself ignores `@Timeout` and `@Test(timeout)`.
std::vector<Edit> editsAgainstTimeLimits(const SyntaxTree& test);

} // namespace duel
