#pragma once

#include "engine/game/rejection.h"
#include "engine/game/state.h"
#include "engine/java/syntax_tree.h"

namespace duel {

/// Finds weaknesses that the rules allow, each with advice: the test has no assertion, has one that cannot fail, does
/// not use the class, or repeats an earlier test whose source is visible. An empty test has no smells.
std::vector<Problem> smellsOf(const SyntaxTree& test, const std::vector<Test>& earlier);

/// Whether a test with this coverage reaches neither a live mutant's line nor an uncovered line. Both sides may see
/// those lines, so the answer leaks nothing.
bool addsLittle(const Lines& reached, const GameRecord& view);

} // namespace duel
