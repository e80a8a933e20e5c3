#include "engine/packs/play/stars.h"

#include "engine/packs/play/puzzle_status.h"

namespace duel {

Par parOf(const Exercise& puzzle) {
    const int attempts = puzzle.kind == ExerciseKind::Defender   ? static_cast<int>(puzzle.mutants.size())
                         : puzzle.kind == ExerciseKind::Attacker ? 2
                                                                 : 1;
    return {attempts, static_cast<int>(puzzle.hints.size()) / 2};
}

std::optional<int> starsOf(const Exercise& exercise, const ProgressSummary& progress) {
    if (!exercise.isPuzzle() || exercise.withholdsAnswer())
        return std::nullopt;
    if (puzzleStatus(exercise, progress) != PuzzleStatus::Solved)
        return 0;
    const Par par = parOf(exercise);
    return 1 + (progress.fewestToSolve.value_or(progress.attempts) <= par.attempts ? 1 : 0) +
           (progress.hintsUsed <= par.hints ? 1 : 0);
}

} // namespace duel
