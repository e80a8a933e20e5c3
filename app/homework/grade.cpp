#include "app/subcommands.h"

#include "engine/base/json_array.h"
#include "engine/base/tr.h"
#include "engine/grading/grading.h"

#include <QFileInfo>

namespace duel {
namespace {

struct GradeOrder {
    std::optional<QString> pack{};
    std::optional<QString> exercise{};
    GradingJob job{};
};

QJsonObject studentJson(const StudentGrade& student, const std::vector<SheetExercise>& exercises) {
    QJsonArray grades;
    for (const ExerciseGrade& grade : student.grades)
        grades << QJsonObject{{"exercise", exercises.at(grades.size()).name},
                              {"state", nameOf(grade.state)},
                              {"points", pointsOf(grade, exercises.at(grades.size()))},
                              {"attempts", grade.attempts},
                              {"hints", grade.hintsUsed},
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

/// A teacher means the folder at hand, with its hidden mutants, even if the student edition of that name is installed.
QString teachersEdition(const QString& pack) {
    return QFileInfo::exists(pack + "/pack.toml") ? QFileInfo(pack).absoluteFilePath() : pack;
}

int weightIn(const QString& option) {
    bool isNumber = false;
    const int weight = option.section('=', 1).toInt(&isNumber);
    if (!isNumber || weight < 0 || weight > maxWeight)
        throw InputError(Tr::tr("Give an exercise's name, \"=\" and a whole number from 0 to %1.").arg(maxWeight));
    return weight;
}

ExitStatus gradeSubmissions(const GradeOrder& order, const CliCall& call) {
    Services& services = call.services;
    if (order.pack.has_value() == order.exercise.has_value())
        throw InputError(Tr::tr("Either --pack PACK or --exercise PACK/NAME is required, and only one of them."));
    if (order.exercise && !order.job.chapter.isEmpty())
        throw InputError(Tr::tr("--chapter goes with --pack, not with --exercise."));
    GradingJob job = order.job;
    QString pack = order.pack.value_or(QString());
    if (const auto& id = order.exercise) {
        pack = id->section('/', 0, -2);
        job.exercise =
            services.packs.findExercise(pack.isEmpty() ? *id : teachersEdition(pack) + '/' + id->section('/', -1))
                .exercise.name;
    }
    job.pack = services.packs.find(teachersEdition(pack)).pack;
    const GradeSheet sheet = grade(job, services.worker, [](int done, int total, const QString& what) {
        warn(QString("[%1/%2] ").arg(done + 1).arg(total) + what.simplified());
    });
    return call.reply(sheetJson(sheet), sheetLines(sheet));
}

} // namespace

void addGrade(CliCommand program) {
    const auto order = std::make_shared<GradeOrder>();
    program
        .add("grade", Tr::tr("Run a class's submissions again, and write grades and feedback"), gradeSubmissions, order)
        .required("SUBMISSIONS", "PATH", Tr::tr("A folder, or a zip from Moodle or Canvas, of hand-ins or JUnit files"),
                  order->job.submissions)
        .optional("--pack", "PACK", Tr::tr("Grade every exercise of this pack"), order->pack)
        .optional("--exercise", "PACK/NAME", Tr::tr("Grade this exercise alone"), order->exercise)
        .optional("--chapter", "N", Tr::tr("Grade this chapter of the pack alone, by its number or title"),
                  order->job.chapter)
        .text("--weight", "NAME=N", Tr::tr("Let an exercise count N times; the results' folder remembers it"),
              CliCommand::Count::Repeated,
              [order](const QString& value) { order->job.weights[value.section('=', 0, 0)] = weightIn(value); })
        .required("--out", "DIR", Tr::tr("The folder for the results"), order->job.out)
        .optional("--roster", "FILE",
                  Tr::tr("A list of names or a CSV; Moodle's grading worksheet or Canvas's gradebook is filled in"),
                  order->job.roster)
        .optional("--assignment", "NAME", Tr::tr("The column of Canvas's gradebook, if it has several"),
                  order->job.assignment)
        .runsJava();
}

} // namespace duel
