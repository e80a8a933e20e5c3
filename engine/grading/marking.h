#pragma once

#include "engine/grading/grade_sheet.h"
#include "engine/grading/hand_in.h"
#include "engine/judge/survival.h"
#include "engine/packs/authoring/marking_scheme.h"

namespace duel {

/// What one student sent for one exercise.
struct ExerciseWork {
    HandedInExercise handedIn{};
    std::vector<SourceFile> suites{}; ///< Ordinary JUnit files.
    std::vector<SourceFile> copies{}; ///< Files that declare the class under test: mutants, or the class as it was.
};

struct MarkedSurvivor {
    std::size_t mutant = 0; ///< Among the scheme's.
    Survival survival{};
};

/// A grade with all that the student's page says about it.
struct Marking {
    ExerciseGrade grade{};
    int tests = 0; ///< How many were run.
    Lines covered{};
    std::vector<MarkedSurvivor> survivors{};
    QStringList notes{}; ///< What became of each text that earned nothing, in full.
};

/// Judges the texts of the work again, whatever it says came of them. Throws `EngineError` if the JVM keeps failing.
Marking mark(const MarkingScheme& scheme, const ExerciseWork& work, Worker& worker, const std::stop_token& stop);

} // namespace duel
