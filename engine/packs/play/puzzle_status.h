#pragma once

#include "engine/packs/format/pack.h"
#include "engine/store/progress_store.h"

namespace duel {

// What a list says of a puzzle without running Java. Progress is stored with the version of the puzzle that it was
// judged on, so a change is noticed however it came about.

enum class PuzzleStatus {
    Unsolved,
    Solved,
    Answered, ///< Its answer is withheld, and the student has given theirs.
    Changed,  ///< It was solved, but the attempts are not known to solve it as it is now.
};

/// A digest of all that decides whether attempts solve a puzzle. Texts and the teacher's material are not part of it.
QString puzzleVersion(const Exercise& puzzle);

/// Whether it is a puzzle with attempts that have not been judged on its present version.
bool needsJudging(const Exercise& exercise, const ProgressSummary& progress);

/// A match is `Unsolved`.
PuzzleStatus puzzleStatus(const Exercise& exercise, const ProgressSummary& progress);

} // namespace duel
