#pragma once

#include "engine/jvm/worker.h"
#include "engine/packs/format/pack_reader.h"

namespace duel {

struct ExerciseCheck {
    PackProblems problems{};
    PackProblems remarks{}; ///< Worth a look, but no obstacle to playing.
};

/// Proves that an exercise is playable: everything compiles, the tests pass, a puzzle has a solution that obeys the
/// rules (the teacher's, or else one that the referee finds), and the referee kills no mutant that is marked
/// equivalent. It remarks on a mark that needs few assertions. The exercise need not be saved. Throws only
/// `EngineError` and `Cancelled`.
ExerciseCheck checkExercise(const Exercise& exercise, Worker& worker, const std::stop_token& stop = {});

/// Reads a pack, and adds what `checkExercise` finds in each exercise that was read without a problem.
PackReading checkPack(const QString& folder, Worker& worker, const OnPackProgress& onProgress = {},
                      const std::stop_token& stop = {});

} // namespace duel
