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

QJsonObject studentJson(const StudentGrade& student, const std::vector<GradedExercise>& exercises) {
    QJsonArray grades;
    for (const ExerciseGrade& grade : student.grades)
        grades << QJsonObject{{"exercise", exercises.at(grades.size()).name},
                              {"state", nameOf(grade.state)},
                              {"points", grade.points},
                              {"attempts", grade.attempts},
                              {"hints", grade.hintsUsed},
                              {"reason", grade.reason}};
    return {{"name", student.name}, {"submission", student.submission},     {"percent", student.percent},
            {"grades", grades},     {"notes", notesOf(student, exercises)}, {"feedback", student.feedbackPage}};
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
    return {{"exercises", toJson(sheet.exercises)},
            {"students", jsonArrayOf(sheet.students, student)},
            {"missed", jsonArrayOf(sheet.missed, missedJson)},
            {"remarks", toJson(sheet.remarks)},
            {"csv", sheet.csvFile},
            {"page", sheet.classPage}};
}

QStringList sheetLines(const GradeSheet& sheet) {
    std::vector<QStringList> rows{{Tr::tr("Student"), Tr::tr("Percent"), Tr::tr("Notes")}};
    for (const StudentGrade& student : sheet.students)
        rows.push_back({student.name, QString::number(student.percent), notesOf(student, sheet.exercises)});
    const QString files =
        Tr::tr("The grades are in %1. Open %2 for each student's feedback and the mutants that were missed most.");
    return tableLines(rows) << "" << sheet.remarks << files.arg(sheet.csvFile, sheet.classPage);
}

/// A teacher means the folder at hand, with its hidden mutants, even if the student edition of that name is installed.
QString teachersEdition(const QString& pack) {
    return QFileInfo::exists(pack + "/pack.toml") ? QFileInfo(pack).absoluteFilePath() : pack;
}

ExitStatus gradeSubmissions(const GradeOrder& order, const CliCall& call) {
    Services& services = call.services;
    if (order.pack.has_value() == order.exercise.has_value())
        throw InputError(Tr::tr("Either --pack PACK or --exercise PACK/NAME is required, and only one of them."));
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
        .required("--out", "DIR", Tr::tr("The folder for the results"), order->job.out)
        .optional("--roster", "FILE", Tr::tr("A name on each line, so that those who sent nothing get a row"),
                  order->job.roster)
        .runsJava();
}

} // namespace duel
