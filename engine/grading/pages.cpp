#include "engine/grading/pages.h"

#include "engine/base/enum_texts.h"
#include "engine/base/json_array.h"
#include "engine/base/tr.h"
#include "engine/game/wording.h"
#include "engine/git/diff.h"

#include <QUrl>

namespace duel {
namespace {

QJsonObject coverageValues(const MarkingScheme& scheme, const Lines& covered) {
    const QStringList source = scheme.compiled().exercise().classUnderTest.source.split('\n');
    QJsonArray lines;
    for (int line = 1; line <= source.size() - (source.back().isEmpty() ? 1 : 0); ++line) {
        const bool reached = std::ranges::binary_search(covered, line);
        const bool missed = !reached && std::ranges::binary_search(scheme.coverable(), line);
        const char* sign = reached ? " ✓ " : missed ? " ✗ " : "   ";
        const char* coverage = reached ? "ran" : missed ? "missed" : "";
        lines << QJsonObject{{"text", QString::number(line).rightJustified(4) + sign + source[line - 1]},
                             {"coverage", coverage}};
    }
    return {{"heading", Tr::tr("The class, with the lines that your tests reach")}, {"lines", lines}};
}

QString causeName(SurvivalCause cause) {
    return textFor(cause, {{SurvivalCause::NotReached, Tr::tr("never reached")},
                           {SurvivalCause::SameState, Tr::tr("reached, but no difference")},
                           {SurvivalCause::NotAsserted, Tr::tr("different, but not asserted")}});
}

QJsonArray survivorValues(const MarkingScheme& scheme, const Marking& marking) {
    QJsonArray survivors;
    for (const auto& [index, survival] : marking.survivors) {
        const CountedMutant& mutant = scheme.mutants().at(index);
        const QString heading = Tr::tr("%1 survived at line %2: %3")
                                    .arg(mutant.name, describeLines(mutant.code.lines), causeName(survival.cause));
        survivors << QJsonObject{
            {"heading", heading}, {"diff", diffValues(mutant.change, " ")}, {"text", survival.explanation}};
    }
    return survivors;
}

QJsonObject studentValues(const StudentGrade& student, const std::vector<GradedExercise>& exercises) {
    QJsonArray grades;
    for (auto exercise = exercises.begin(); const ExerciseGrade& grade : student.grades)
        grades << QJsonObject{{"text", cellText(grade, *exercise++)}, {"state", nameOf(grade.state)}};
    return {{"name", student.name},
            {"file", QString(QUrl::toPercentEncoding(student.feedbackPage.section('/', -1)))},
            {"percent", student.percent},
            {"grades", grades},
            {"notes", notesOf(student, exercises)}};
}

QJsonObject missedValues(const MissedMutant& mutant) {
    const QString count = Tr::tr("Missed by %1 of %2, of whom %3 never reached it.");
    return {{"heading", Tr::tr("%1: %2, line %3").arg(mutant.exercise, mutant.name, describeLines(mutant.lines))},
            {"diff", diffValues(mutant.change, " ")},
            {"text", count.arg(mutant.missedBy).arg(mutant.students).arg(mutant.notReached)}};
}

} // namespace

QJsonObject feedbackSection(const MarkingScheme& scheme, const Marking& marking) {
    const ExerciseGrade& grade = marking.grade;
    const bool tested = marking.tests > 0;
    QJsonArray facts;
    if (grade.attempts > 0)
        facts << Tr::tr("Attempts: %1. Hints used: %2.").arg(grade.attempts).arg(grade.hintsUsed);
    if (grade.state == GradeState::Missing)
        facts << (grade.reason.isEmpty() ? Tr::tr("Nothing was handed in for this exercise.") : grade.reason);
    if (tested)
        facts << Tr::tr("Tests run: %1. Mutants killed: %2 of %3. Line coverage: %4 of %5.")
                     .arg(marking.tests)
                     .arg(grade.points)
                     .arg(scheme.column().outOf)
                     .arg(marking.covered.size())
                     .arg(scheme.coverable().size());
    return {{"heading", scheme.column().title + ": " + cellText(grade, scheme.column())},
            {"facts", facts},
            {"coverage", tested ? coverageValues(scheme, marking.covered) : QJsonValue()},
            {"survivors", tested ? survivorValues(scheme, marking) : QJsonArray()},
            {"notes", headedList(Tr::tr("What earned nothing"), QJsonArray::fromStringList(marking.notes))}};
}

QByteArray feedbackPage(const QString& title, const StudentGrade& student, const QJsonArray& sections) {
    const QStringList remarks = QStringList{Tr::tr("In all: %1 of 100.").arg(student.percent)} + student.remarks;
    return Html("feedback.html", {{"page", "grading"},
                                  {"title", Tr::tr("%1: feedback for %2").arg(title, student.name)},
                                  {"remarks", QJsonArray::fromStringList(remarks)},
                                  {"exercises", sections}})
        .toUtf8();
}

QByteArray classPage(const GradeSheet& sheet, const QString& stamp) {
    QJsonArray columns{Tr::tr("Student"), Tr::tr("Percent")};
    for (const GradedExercise& exercise : sheet.exercises)
        columns << exercise.name;
    const auto student = [&](const StudentGrade& each) { return studentValues(each, sheet.exercises); };
    return Html("grades.html",
                {{"page", "grading"},
                 {"title", Tr::tr("%1: grades").arg(sheet.title)},
                 {"columns", columns << Tr::tr("Notes")},
                 {"students", jsonArrayOf(sheet.students, student)},
                 {"missedHeading", Tr::tr("The mutants that the class missed most")},
                 {"missed", jsonArrayOf(sheet.missed, missedValues)},
                 {"noneMissed", Tr::tr("Nobody whose tests could be run missed a mutant.")},
                 {"remarks", headedList(Tr::tr("What counts"), QJsonArray::fromStringList(sheet.remarks))},
                 {"stamp", stamp}})
        .toUtf8();
}

} // namespace duel
