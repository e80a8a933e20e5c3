#pragma once

#include "engine/grading/exercise_work.h"
#include "engine/grading/grade_sheet.h"
#include "engine/grading/suite/suite_file.h"
#include "engine/judge/survival.h"
#include "engine/packs/authoring/marking_scheme.h"

namespace duel {

struct MarkedSurvivor {
    std::size_t mutant = 0; ///< Among the scheme's.
    SurvivalCause cause = SurvivalCause::NotReached;
    QString explanation{};
    DUEL_JSON(mutant, cause, explanation)
};

/// A grade with all that the student's page says about it.
struct Marking {
    ExerciseGrade grade{};
    int tests = 0; ///< How many were run.
    Lines covered{};
    std::vector<MarkedSurvivor> survivors{};
    std::vector<LeftOut> leftOut{};
    QStringList notes{}; ///< What became of each other text that earned nothing, in full.
    DUEL_JSON(grade, tests, covered, survivors, leftOut, notes)
};

/// As "TollTest.java, line 5: wrong".
QString headingOf(const LeftOut& part);

/// Judges the texts of the work again, whatever it says came of them. Throws `EngineError` if the JVM keeps failing.
Marking mark(const MarkingScheme& scheme, const ExerciseWork& work, Worker& worker, const std::stop_token& stop);

} // namespace duel
