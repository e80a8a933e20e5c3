#pragma once

#include "engine/game/ids.h"
#include "engine/git/diff.h"
#include "engine/packs/format/pack.h"

namespace duel {

/// `Broken`: something was handed in, but none of it could be run.
enum class GradeState { Graded, Broken, Missing };

struct ExerciseGrade {
    GradeState state = GradeState::Missing;
    int points = 0;
    int attempts = 0; ///< As the hand-in tells, like the hints.
    int hintsUsed = 0;
    QString reason{}; ///< In one line: why it is broken, or what was left out.
};

/// A row of the sheet. All its texts are plain, and come from strangers.
struct StudentGrade {
    QString name{};
    QString submission{};                ///< The file or folder among the submissions. Empty if there is none.
    std::vector<ExerciseGrade> grades{}; ///< One for each exercise.
    int percent = 0;                     ///< Every exercise weighs the same. It is rounded down.
    QStringList remarks{};               ///< On the submission as a whole, as that it cannot be read.
    QString feedbackPage{};              ///< Its path.
};

/// A mutant that counts, and how the class did on it.
struct MissedMutant {
    QString exercise{};
    QString name{};
    Lines lines{};
    std::vector<DiffRow> change{}; ///< The lines that differ, trimmed.
    int missedBy = 0;              ///< Of the students whose tests could be run.
    int students = 0;              ///< How many those are.
    int notReached = 0;            ///< How many of those who missed it never ran the changed code.
};

struct GradeSheet {
    QString title{};
    std::vector<GradedExercise> exercises{};
    std::vector<StudentGrade> students{}; ///< By name.
    std::vector<MissedMutant> missed{};   ///< Those that anybody missed, the most missed first.
    QStringList remarks{};                ///< For the teacher, on the exercises: which mutants do not count, and why.
    QString csvFile{};                    ///< Its path, as is the next.
    QString classPage{};
};

/// As "3/5", "broken" or "missing".
QString cellText(const ExerciseGrade& grade, const GradedExercise& exercise);

/// A student's remarks and reasons in one line. It is empty if all went as it should.
QString notesOf(const StudentGrade& student, const std::vector<GradedExercise>& exercises);

} // namespace duel
