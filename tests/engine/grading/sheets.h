#pragma once

#include "engine/grading/grading.h"
#include "engine/grading/hand_in.h"
#include "tests/engine/packs/toll.h"

namespace duel::test::sheets {

/// Three mutants count: a marked one and one that the given test kills do not.
inline Exercise homework() {
    Exercise exercise = toll::defender();
    exercise.teacher.hiddenMutants = {
        toll::higherCap(), toll::sameLimit(), {"dead.java", toll::with("return 5", "return 6")}};
    exercise.teacher.equivalent << "same-limit.java";
    return exercise;
}

inline GradeSheet gradeAt(const TestFolder& room, std::vector<Exercise> exercises, const QString& roster = {}) {
    return grade({toll::packOf(std::move(exercises)), {}, room.path("in"), room.path("out"), roster}, sharedWorker());
}

inline QString rowOf(const GradeSheet& sheet, const QString& name) {
    for (const StudentGrade& student : sheet.students) {
        QStringList cells;
        for (std::size_t index = 0; index < student.grades.size(); ++index)
            cells << cellText(student.grades[index], sheet.exercises[index]);
        if (student.identity.name == name)
            return QString("%1 %2% %3")
                .arg(cells.join(' '), QString::number(student.percent()), notesOf(student, sheet.exercises))
                .trimmed();
    }
    return "no row";
}

inline QByteArray suiteWith(const QString& methods) {
    return testWith("assertEquals(5, new Toll().fee(2));", methods).toUtf8();
}
inline Attempt claimed(SubmissionKind kind, const QString& source, AttemptResult result = AttemptResult::Solved) {
    return {{kind, source}, result};
}

} // namespace duel::test::sheets
