#pragma once

#include "engine/packs/format/pack.h"
#include "engine/store/progress_store.h"

namespace duel {

/// The most attempts and hints with which a puzzle still earns all its stars.
struct Par {
    int attempts = 1;
    int hints = 0;
};

constexpr int mostStars = 3;

/// It is the same in the teacher's and in the student's edition.
Par parOf(const Exercise& puzzle);

/// One for solving it, and one for keeping to each part of the par. Nothing for an exercise that has no stars: a match,
/// or a puzzle whose answer is withheld.
std::optional<int> starsOf(const Exercise& exercise, const ProgressSummary& progress);

} // namespace duel
