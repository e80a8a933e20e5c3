#pragma once

#include "engine/game/state.h"

namespace duel {

struct Exported {
    QString folder{}; ///< As an absolute path.
    int commits = 0;
    int leftOut = 0; ///< Mutants, tests, proofs and witnesses that are still hidden from a side.
};

/// Writes a game into a new or empty folder as a git repository: a commit for the class, then one for each move, each
/// a Maven project. Only what both sides may see is written. Throws `InputError` for a folder that cannot be used and
/// `EngineError` if writing fails; then nothing is left behind.
Exported exportGame(const GameState& state, const QString& folder);

/// The message that hidden sources were left out, and how to get them.
QString describeLeftOut(int count);

} // namespace duel
