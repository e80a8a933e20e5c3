#pragma once

#include "engine/game/rejection.h"
#include "engine/game/state.h"
#include "engine/java/syntax_tree.h"

namespace duel {

/// What is allowed in a test but makes it weak, each with what to do instead: it has no assertion, has one that cannot
/// fail, does not use the class, or repeats one of the earlier tests whose source is in sight. An empty test has none.
std::vector<Problem> smellsOf(const SyntaxTree& test, const std::vector<Test>& earlier);

/// Whether a test that reaches these lines misses every live mutant's, and reaches none that the tests so far miss.
/// Both sides may see all of these lines.
bool addsLittle(const Lines& reached, const GameRecord& view);

} // namespace duel
