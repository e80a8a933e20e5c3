#include "app/homework/sheet_output.h"

#include "engine/base/json_array.h"
#include "engine/base/tr.h"

namespace duel {
namespace {

QJsonObject studentJson(const StudentGrade& student, const std::vector<SheetExercise>& exercises) {
    QJsonArray grades;
    for (const ExerciseGrade& grade : student.grades)
        grades << QJsonObject{{"exercise", exercises.at(grades.size()).name},
                              {"state", nameOf(grade.state)},
                              {"points", pointsOf(grade, exercises.at(grades.size()))},
                              {"attempts", grade.attempts},
                              {"hints", grade.hintsUsed},
                              {"usefulTests", grade.usefulTests},
                              {"usefulMutants", grade.usefulMutants},
                              {"reason", grade.reason}};
    return {{"name", student.identity.name},
            {"id", student.identity.id},
            {"submission", student.submission},
            {"percent", student.percent()},
            {"flags", toJson(student.flags)},
            {"comment", student.byHand.comment},
            {"grades", grades},
            {"notes", notesOf(student, exercises)},
            {"feedback", student.feedbackPage}};
}

QJsonObject missedJson(const MissedMutant& mutant) {
    return {{"exercise", mutant.exercise},
            {"mutant", mutant.name},
            {"missedBy", mutant.missedBy},
            {"students", mutant.students},
            {"notReached", mutant.notReached}};
}

QJsonObject sheetJson(const GradeSheet& sheet) {
    const auto student = [&](const StudentGrade& each) { return studentJson(each, sheet.exercises); };
    const auto exercise = [](const SheetExercise& each) {
        QJsonObject json = toJson<GradedExercise>(each).toObject();
        json["weight"] = each.weight;
        return json;
    };
    return {{"exercises", jsonArrayOf(sheet.exercises, exercise)},
            {"students", jsonArrayOf(sheet.students, student)},
            {"missed", jsonArrayOf(sheet.missed, missedJson)},
            {"remarks", toJson(sheet.allRemarks())},
            {"uploads", toJson(sheet.uploads)},
            {"csv", sheet.csvFile},
            {"page", sheet.classPage}};
}

QStringList sheetLines(const GradeSheet& sheet) {
    std::vector<QStringList> rows{{Tr::tr("Student"), Tr::tr("Percent"), Tr::tr("Notes")}};
    for (const StudentGrade& student : sheet.students)
        rows.push_back(
            {rowName(student.identity), QString::number(student.percent()), notesOf(student, sheet.exercises)});
    const QString files =
        Tr::tr("The grades are in %1. Open %2 for each student's feedback and the mutants that were missed most.");
    QStringList lines = tableLines(rows) << "" << sheet.allRemarks() << files.arg(sheet.csvFile, sheet.classPage);
    if (!sheet.uploads.isEmpty())
        lines << Tr::tr("Upload these, in this order: %1").arg(sheet.uploads.join(", "));
    return lines;
}

} // namespace

void printGradingStep(int done, int total, const QString& what) {
    warn(QString("[%1/%2] ").arg(done + 1).arg(total) + what.simplified());
}

ExitStatus replyWithSheet(const CliCall& call, const GradeSheet& sheet) {
    return call.reply(sheetJson(sheet), sheetLines(sheet));
}

} // namespace duel
