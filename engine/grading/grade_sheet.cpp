#include "engine/grading/grade_sheet.h"

#include "engine/base/tr.h"

namespace duel {
namespace {

bool countsAsAttack(const ExerciseGrade& grade, const SheetExercise& exercise) {
    return grade.attackPoints && *grade.attackPoints * exercise.outOf >= grade.points * exercise.attackOutOf;
}

double shareOf(const ExerciseGrade& grade, const SheetExercise& exercise) {
    if (exercise.outOf == 0)
        return 0;
    return countsAsAttack(grade, exercise) ? 1.0 * grade.attackPoints.value_or(0) / exercise.attackOutOf
                                           : 1.0 * grade.points / exercise.outOf;
}

int earnedBy(const StudentGrade& student, const std::vector<SheetExercise>& exercises) {
    // An exact half must not be rounded down because its binary fraction is a little less.
    constexpr double roundingError = 1e-9;
    double shares = 0;
    int weights = 0;
    for (auto grade = student.grades.begin(); const SheetExercise& exercise : exercises) {
        shares += exercise.weight * shareOf(*grade++, exercise);
        weights += exercise.outOf > 0 ? exercise.weight : 0;
    }
    return weights == 0 ? 0 : qRound(100 * shares / weights + roundingError);
}

} // namespace

bool StudentGrade::needsALook() const {
    return !remarks.isEmpty() || !flags.isEmpty() || std::ranges::any_of(grades, &ExerciseGrade::hasFault);
}

void applyAdjustments(GradeSheet& sheet) {
    const auto& [weights, marks] = sheet.adjustments;
    for (SheetExercise& exercise : sheet.exercises)
        exercise.weight = weights.contains(exercise.name) ? weights.at(exercise.name) : 1;
    if (std::ranges::none_of(sheet.exercises, &SheetExercise::weight))
        throw InputError(Tr::tr("At least one exercise needs a weight above 0."));
    for (StudentGrade& student : sheet.students) {
        student.earned = earnedBy(student, sheet.exercises);
        student.byHand = marks.contains(student.identity.key) ? marks.at(student.identity.key) : HandMark();
    }
}

double pointsOf(const ExerciseGrade& grade, const SheetExercise& exercise) {
    return qRound(100 * shareOf(grade, exercise) * exercise.outOf) / 100.0;
}

QString rowName(const StudentIdentity& student) {
    return student.name.contains(student.id) ? student.name : student.name + " (" + student.id + ')';
}

QString columnName(const SheetExercise& exercise) {
    return exercise.weight == 1 ? exercise.name : exercise.name + QString(" ×%1").arg(exercise.weight);
}

QString cellText(const ExerciseGrade& grade, const SheetExercise& exercise) {
    if (grade.state != GradeState::Graded)
        return grade.state == GradeState::Broken ? Tr::tr("broken") : Tr::tr("missing");
    if (countsAsAttack(grade, exercise))
        return Tr::tr("%1/%2 as attacker").arg(grade.attackPoints.value_or(0)).arg(exercise.attackOutOf);
    return QString("%1/%2").arg(grade.points).arg(exercise.outOf);
}

QStringList noteLinesOf(const StudentGrade& student, const std::vector<SheetExercise>& exercises) {
    QStringList notes = student.flags + student.remarks;
    QStringList missing;
    for (auto each = student.grades.begin(); const SheetExercise& exercise : exercises) {
        const ExerciseGrade& grade = *each++;
        if (countsAsAttack(grade, exercise))
            notes << exercise.name + ": " + cellText(grade, exercise) + '.';
        if (!grade.reason.isEmpty())
            notes << exercise.name + ": " + grade.reason;
        else if (grade.state == GradeState::Missing)
            missing << exercise.name;
    }
    if (!missing.isEmpty() && (std::cmp_less(missing.size(), exercises.size()) || notes.isEmpty()))
        notes << Tr::tr("Missing: %1.").arg(missing.join(", "));
    if (student.byHand.percent)
        notes.prepend(Tr::tr("The mark is set by hand. The work earns %1%.").arg(student.earned));
    return notes;
}

QString notesOf(const StudentGrade& student, const std::vector<SheetExercise>& exercises) {
    return noteLinesOf(student, exercises).join(' ').simplified();
}

} // namespace duel
