#include "engine/grading/pages.h"

#include "engine/base/enum_texts.h"
#include "engine/base/json_array.h"
#include "engine/base/language.h"
#include "engine/base/tr.h"
#include "engine/game/wording.h"
#include "engine/git/diff.h"

#include <QUrl>

namespace duel {
namespace {

QJsonObject coverageValues(const SheetExercise& exercise, const Lines& covered) {
    const QStringList source = exercise.source.split('\n');
    QJsonArray lines;
    for (int line = 1; line <= source.size() - (source.back().isEmpty() ? 1 : 0); ++line) {
        const bool reached = std::ranges::binary_search(covered, line);
        const bool missed = !reached && std::ranges::binary_search(exercise.coverable, line);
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

QJsonArray survivorValues(const SheetExercise& exercise, const Marking& marking) {
    QJsonArray survivors;
    for (const MarkedSurvivor& survivor : marking.survivors) {
        const MissedMutant& mutant = exercise.mutants.at(survivor.mutant);
        const QString heading = Tr::tr("%1 survived at line %2: %3")
                                    .arg(mutant.name, describeLines(mutant.lines), causeName(survivor.cause));
        if (mutant.counts)
            survivors << QJsonObject{
                {"heading", heading}, {"diff", diffValues(mutant.change, " ")}, {"text", survivor.explanation}};
    }
    return survivors;
}

QJsonObject sectionValues(const GradeSheet& sheet, const SheetExercise& exercise, const ExerciseGrade& grade,
                          const Marking& marking) {
    const bool tested = marking.tests > 0;
    QJsonArray facts;
    if (exercise.weight != 1)
        facts << Tr::tr("Its weight is %1.").arg(exercise.weight);
    if (exercise.outOf == 0)
        facts << Tr::tr("No mutant counts, so the exercise is left out of the total.");
    if (grade.attempts > 0)
        facts << Tr::tr("Attempts: %1. Hints used: %2.").arg(grade.attempts).arg(grade.hintsUsed);
    if (grade.state == GradeState::Missing && grade.reason.isEmpty())
        facts << Tr::tr("Nothing was handed in for this exercise.");
    if (marking.leftOut.empty() && !grade.reason.isEmpty())
        facts << grade.reason;
    if (tested)
        facts << Tr::tr("Tests run: %1. Mutants killed: %2 of %3. Line coverage: %4 of %5.")
                     .arg(marking.tests)
                     .arg(grade.points)
                     .arg(exercise.outOf)
                     .arg(marking.covered.size())
                     .arg(exercise.coverable.size());
    if (sheet.showsUsefulWork && tested)
        facts << Tr::tr("Useful tests: %1. Each kills a mutant that your earlier tests miss.").arg(grade.usefulTests);
    if (sheet.showsUsefulWork && (grade.attackPoints || grade.usefulMutants > 0))
        facts << Tr::tr("Useful mutants: %1. Each can be killed, and survived its arrival or some student's tests.")
                     .arg(grade.usefulMutants);
    return {{"heading", exercise.title + ": " + cellText(grade, exercise)},
            {"facts", facts},
            {"coverage", tested ? coverageValues(exercise, marking.covered) : QJsonValue()},
            {"survivors", survivorValues(exercise, marking)},
            {"notes", headedList(Tr::tr("What earned nothing"), QJsonArray::fromStringList(marking.notes))}};
}

QJsonObject studentValues(const StudentGrade& student, const std::vector<SheetExercise>& exercises) {
    QJsonArray grades;
    for (auto exercise = exercises.begin(); const ExerciseGrade& grade : student.grades)
        grades << QJsonObject{{"text", cellText(grade, *exercise++)}, {"state", nameOf(grade.state)}};
    return {{"name", rowName(student.identity)},
            {"file", QString(QUrl::toPercentEncoding(student.feedbackPage.section('/', -1)))},
            {"percent", student.percent()},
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

QByteArray feedbackPage(const GradeSheet& sheet, const StudentGrade& student, const std::vector<Marking>& markings) {
    QStringList remarks{Tr::tr("In all: %1 of 100.").arg(student.percent())};
    if (student.byHand.percent)
        remarks << Tr::tr("Your teacher has set this mark. The results below come to %1.").arg(student.earned);
    QJsonArray leftOut;
    QJsonArray sections;
    for (std::size_t index = 0; index < markings.size(); ++index) {
        const SheetExercise& exercise = sheet.exercises.at(index);
        const QString prefix = markings.size() > 1 ? exercise.title + ": " : QString();
        for (const LeftOut& part : markings[index].leftOut)
            leftOut << QJsonObject{{"heading", prefix + headingOf(part)}, {"code", part.code}, {"text", part.reason}};
        sections << sectionValues(sheet, exercise, student.grades.at(index), markings[index]);
    }
    return Html("feedback.html", {{"page", "grading"},
                                  {"language", currentLanguage()},
                                  {"title", Tr::tr("%1: feedback for %2").arg(sheet.title, student.identity.name)},
                                  {"remarks", QJsonArray::fromStringList(remarks + student.remarks)},
                                  {"comment", student.byHand.comment},
                                  {"leftOut", headedList(Tr::tr("What was left out"), leftOut)},
                                  {"exercises", sections}})
        .toUtf8();
}

QByteArray classPage(const GradeSheet& sheet, const QString& stamp) {
    QJsonArray columns{Tr::tr("Student"), Tr::tr("Percent")};
    for (const SheetExercise& exercise : sheet.exercises)
        columns << columnName(exercise);
    const auto student = [&](const StudentGrade& each) { return studentValues(each, sheet.exercises); };
    return Html("grades.html",
                {{"page", "grading"},
                 {"language", currentLanguage()},
                 {"title", Tr::tr("%1: grades").arg(sheet.title)},
                 {"columns", columns << Tr::tr("Notes")},
                 {"students", jsonArrayOf(sheet.students, student)},
                 {"missedHeading", Tr::tr("The mutants that the class missed most")},
                 {"missed", jsonArrayOf(sheet.missed, missedValues)},
                 {"noneMissed", Tr::tr("Nobody whose tests could be run missed a mutant.")},
                 {"remarks", headedList(Tr::tr("Remarks"), QJsonArray::fromStringList(sheet.allRemarks()))},
                 {"uploads",
                  headedList(Tr::tr("Files to upload"),
                             jsonArrayOf(sheet.uploads, [](const QString& path) { return path.section('/', -1); }))},
                 {"stamp", stamp}})
        .toUtf8();
}

} // namespace duel
