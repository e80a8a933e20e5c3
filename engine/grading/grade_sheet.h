#pragma once

#include "engine/base/scratch_folder.h"
#include "engine/game/ids.h"
#include "engine/git/diff.h"
#include "engine/grading/adjustments.h"
#include "engine/grading/roster.h"
#include "engine/packs/format/pack.h"

namespace duel {

/// `Broken`: something was handed in, but none of it could be run.
enum class GradeState { Graded, Broken, Missing };

struct ExerciseGrade {
    GradeState state = GradeState::Missing;
    int points = 0;
    std::optional<int> attackPoints{}; ///< If the student chose to attack. See `SheetExercise::attackOutOf`.
    int attempts = 0;                  ///< As the hand-in tells, like the hints.
    int hintsUsed = 0;
    QString reason{};      ///< In one line: why it is broken, or what was left out.
    bool hasFault = false; ///< The reason is about something that went wrong.
    int usefulTests = 0;   ///< Those that kill a mutant which the student's earlier tests miss.
    int usefulMutants = 0; ///< Only of a room's game.
    DUEL_JSON(state, points, attackPoints, attempts, hintsUsed, reason, hasFault, usefulTests, usefulMutants)
};

/// A row of the sheet. All its texts are plain, and come from strangers.
struct StudentGrade {
    StudentIdentity identity{};
    QString group{};                     ///< The name of the group that sent the submission, if one did.
    QString submission{};                ///< The file or folder among the submissions. Empty if there is none.
    std::vector<ExerciseGrade> grades{}; ///< One for each exercise.
    QStringList remarks{};               ///< On the submission as a whole, as that it cannot be read.
    QStringList flags{};                 ///< For the teacher alone. They never change a mark.
    QString markingsFile{}; ///< Its path. It holds a `Marking` for each exercise, unless the path is empty.

    // These follow from the rest and from the adjustments.
    int earned = 0; ///< The weighted mean of the exercises, in percent.
    HandMark byHand{};
    QString feedbackPage{}; ///< Its path.

    int percent() const { return byHand.percent.value_or(earned); }
    /// Whether the teacher should look at the notes, beyond exercises that were not done.
    bool needsALook() const;
};

/// A mutant of the marking scheme, and how the class did on it.
struct MissedMutant {
    QString exercise{};
    QString name{};
    Lines lines{};
    std::vector<DiffRow> change{}; ///< The lines that differ, trimmed.
    bool counts = true;            ///< False if nobody, the referee included, has been able to kill it.
    int missedBy = 0;              ///< Of the students whose tests could be run.
    int students = 0;              ///< How many those are.
    int notReached = 0;            ///< How many of those who missed it never ran the changed code.
};

/// A column of the sheet.
struct SheetExercise : GradedExercise {
    int attackOutOf = 0; ///< In a match whose side the player chooses. The better of a student's two sides counts.
    QString source{};    ///< Of the class.
    Lines coverable{};
    std::vector<MissedMutant> mutants{};
    int weight = 1;
};

struct GradeSheet {
    QString title{};
    QString folder{}; ///< Of the results.
    QString scope{};  ///< See `loadAdjustments`.
    std::vector<SheetExercise> exercises{};
    std::vector<StudentGrade> students{}; ///< By name.
    std::vector<MissedMutant> missed{};   ///< Those that count and that anybody missed, the most missed first.
    QStringList remarks{};                ///< For the teacher, on the exercises: which mutants do not count, and why.
    QStringList warnings{};               ///< What the teacher should know before using the marks.
    Adjustments adjustments{};
    Roster roster{};
    QString assignment{};                      ///< See `GradingJob`.
    std::shared_ptr<ScratchFolder> markings{}; ///< Holds the students' `markingsFile`s.
    QString csvFile{};                         ///< Its path, as is the next.
    QString classPage{};
    QStringList uploads{};       ///< The paths of the files for Moodle or Canvas.
    QStringList uploadRemarks{}; ///< On marks that those lack.

    bool showsUsefulWork = false; ///< It is the sheet of a room's games.

    QStringList allRemarks() const { return warnings + uploadRemarks + remarks; }
};

/// Works out each student's percentage, with the sheet's adjustments.
void applyAdjustments(GradeSheet& sheet);

/// Out of the exercise's `outOf`. An attacker's points are scaled to that, and rounded to hundredths.
double pointsOf(const ExerciseGrade& grade, const SheetExercise& exercise);

/// The name and, where a platform gives one, the id, which tells namesakes apart.
QString rowName(const StudentIdentity& student);

/// Its name, which no other column has, and its weight unless that is 1.
QString columnName(const SheetExercise& exercise);

/// As "3/5", "broken" or "missing".
QString cellText(const ExerciseGrade& grade, const SheetExercise& exercise);

/// A student's flags, remarks and reasons, a line for each. There is none if all went as it should.
QStringList noteLinesOf(const StudentGrade& student, const std::vector<SheetExercise>& exercises);
/// The same in one line.
QString notesOf(const StudentGrade& student, const std::vector<SheetExercise>& exercises);

} // namespace duel
