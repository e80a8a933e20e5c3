#pragma once

#include "engine/game/view.h"

namespace duel {

// The files of an exported game, with their paths below its folder.

/// The class, its helpers, the Maven build, and the mutants and tests of a game without moves.
std::vector<SourceFile> startingFiles(const GameView& view);

/// The files that the last move submitted. A file that is hidden in this view has no text.
std::vector<SourceFile> filesOfLastMove(const GameRecord& after, const GameView& view);

/// The README, with the score, the folder layout and the ledger so far.
SourceFile readmeFile(const GameRecord& view, int leftOut);

} // namespace duel
