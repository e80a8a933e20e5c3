#pragma once

#include "engine/packs/authoring/kill_matrix.h"

namespace duel {

/// An exercise with its kill matrix. A change that is made here keeps the two in step, without running anything.
struct ExerciseWithMatrix {
    Exercise exercise{};
    KillMatrix matrix{};
    bool current = true; ///< False once a change needs the tests to be run again.

    /// Also removes the solutions that killed only these mutants, since a check would refuse them, and counts those.
    int removeMutants(const QStringList& names);
    void hideMutants(const QStringList& names);
    void markMutants(const QStringList& names);
    /// Adds the referee's tests to the solutions, and counts them.
    int takeSolutions();

    /// Whether the matrix holds for that exercise too.
    bool fits(const Exercise& other) const;
};

} // namespace duel
