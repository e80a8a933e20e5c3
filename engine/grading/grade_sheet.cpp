#include "engine/grading/grade_sheet.h"

#include "engine/base/tr.h"

namespace duel {

QString cellText(const ExerciseGrade& grade, const GradedExercise& exercise) {
    if (grade.state == GradeState::Graded)
        return QString("%1/%2").arg(grade.points).arg(exercise.outOf);
    return grade.state == GradeState::Broken ? Tr::tr("broken") : Tr::tr("missing");
}

QString notesOf(const StudentGrade& student, const std::vector<GradedExercise>& exercises) {
    QStringList notes = student.remarks;
    QStringList missing;
    for (std::size_t index = 0; index < exercises.size(); ++index) {
        const ExerciseGrade& grade = student.grades.at(index);
        if (!grade.reason.isEmpty())
            notes << exercises[index].name + ": " + grade.reason;
        else if (grade.state == GradeState::Missing)
            missing << exercises[index].name;
    }
    if (!missing.isEmpty() && (std::cmp_less(missing.size(), exercises.size()) || notes.isEmpty()))
        notes << Tr::tr("Missing: %1.").arg(missing.join(", "));
    return notes.join(' ').simplified();
}

} // namespace duel
