#include "engine/grading/csv.h"

#include "engine/game/wording.h"

#include <QRegularExpression>

namespace duel {
namespace {

/// A spreadsheet that splits at semicolons starts a cell after each, in quotes or not.
QString textCell(const QString& text) {
    static const QRegularExpression formula(R"((^|;)(?=[\s"\p{C}]*[-=+@＝＋－＠]))");
    return '"' + text.simplified().replace(formula, R"(\1')").replace('"', "\"\"") + '"';
}

/// Programs read the header, so it is the same in every language.
QByteArray csvOf(const QStringList& header, const std::vector<QStringList>& rows) {
    QStringList titles;
    for (const QString& title : header)
        titles << textCell(title);
    QString text = QChar(QChar::ByteOrderMark) + titles.join(',') + "\r\n";
    for (const QStringList& row : rows)
        text += row.join(',') + "\r\n";
    return text.toUtf8();
}

} // namespace

QByteArray textsCsv(const QStringList& header, std::vector<QStringList> rows) {
    for (QStringList& row : rows)
        std::ranges::transform(row, row.begin(), textCell);
    return csvOf(header, rows);
}

QByteArray gradesCsv(const GradeSheet& sheet) {
    QStringList header{"Student"};
    for (const SheetExercise& exercise : sheet.exercises)
        header << QString("%1 (of %2)").arg(exercise.name, QString::number(exercise.outOf));
    header += QStringList{"Percent", "Attempts", "Hints", "Submission", "Notes", "Comment", "ID"};
    if (sheet.showsUsefulWork)
        header += QStringList{"Useful tests", "Useful mutants"};
    std::vector<QStringList> rows;
    for (const StudentGrade& student : sheet.students) {
        QStringList& row = rows.emplace_back(QStringList{textCell(student.identity.name)});
        int attempts = 0;
        int hints = 0;
        for (auto exercise = sheet.exercises.begin(); const ExerciseGrade& grade : student.grades) {
            const double points = pointsOf(grade, *exercise++);
            row << (grade.state == GradeState::Missing ? QString() : QString::number(points));
            attempts += grade.attempts;
            hints += grade.hintsUsed;
        }
        row << QString::number(student.percent()) << QString::number(attempts) << QString::number(hints)
            << textCell(student.submission) << textCell(notesOf(student, sheet.exercises))
            << textCell(student.byHand.comment) << textCell(student.identity.id);
        if (sheet.showsUsefulWork)
            row << QString::number(student.grades.at(0).usefulTests)
                << QString::number(student.grades.at(0).usefulMutants);
    }
    return csvOf(header, rows);
}

QByteArray missedMutantsCsv(const GradeSheet& sheet) {
    std::vector<QStringList> rows;
    rows.reserve(sheet.missed.size());
    for (const MissedMutant& mutant : sheet.missed)
        rows.push_back({textCell(mutant.exercise), textCell(mutant.name), textCell(describeLines(mutant.lines)),
                        QString::number(mutant.missedBy), QString::number(mutant.students),
                        QString::number(mutant.notReached)});
    return csvOf({"Exercise", "Mutant", "Lines", "Missed by", "Students", "Never reached by"}, rows);
}

} // namespace duel
