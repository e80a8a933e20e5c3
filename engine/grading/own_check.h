#pragma once

#include "engine/grading/marking.h"
#include "engine/packs/format/pack_problem.h"

namespace duel {

struct CheckedExercise {
    SheetExercise exercise{};
    Marking marking{};
};

/// What grading would make of one student's files, with the student's own copy of the pack.
struct OwnCheck {
    std::vector<CheckedExercise> exercises{}; ///< Those that the files are for.
    QStringList remarks{};
    QStringList withheld{}; ///< The titles of the puzzles whose answers the student's copy lacks.

    /// Whether there is work, and nothing of it is left out for a fault.
    bool allCounts() const;
    /// Plain text, with each line of the student's that is left out.
    QStringList lines() const;
};

/// `path` is a Java file, a hand-in, a folder or a zip. It writes nothing. It throws as `grade` does.
OwnCheck checkOwnWork(const Pack& pack, const QString& path, Worker& worker, const OnPackProgress& onProgress = {},
                      const std::stop_token& stop = {});

} // namespace duel
