#include "app/homework/commands.h"

#include "engine/base/tr.h"
#include "engine/grading/grading.h"

#include <QFileInfo>
#include <QJsonArray>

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

QJsonObject sheetJson(const GradeSheet& sheet) {
    QJsonArray exercises;
    for (const GradedExercise& exercise : sheet.exercises)
        exercises << QJsonObject{{"name", exercise.name},
                                 {"title", exercise.title},
                                 {"kind", nameOf(exercise.kind)},
                                 {"outOf", exercise.outOf}};
    QJsonArray students;
    for (const StudentGrade& student : sheet.students)
        students << studentJson(student, sheet.exercises);
    QJsonArray missed;
    for (const MissedMutant& mutant : sheet.missed)
        missed << QJsonObject{{"exercise", mutant.exercise},
                              {"mutant", mutant.name},
                              {"missedBy", mutant.missedBy},
                              {"students", mutant.students},
                              {"notReached", mutant.notReached}};
    return {{"exercises", exercises}, {"students", students},
            {"missed", missed},       {"remarks", QJsonArray::fromStringList(sheet.remarks)},
            {"csv", sheet.csvFile},   {"page", sheet.classPage}};
}

void printSheet(const GradeSheet& sheet) {
    std::vector<QStringList> rows{{Tr::tr("Student"), Tr::tr("Percent"), Tr::tr("Notes")}};
    for (const StudentGrade& student : sheet.students)
        rows.push_back({student.name, QString::number(student.percent), notesOf(student, sheet.exercises)});
    printTable(rows);
    print();
    for (const QString& remark : sheet.remarks)
        print(remark);
    print(Tr::tr("The grades are in %1. Open %2 for each student's feedback and the mutants that were missed most.")
              .arg(sheet.csvFile, sheet.classPage));
}

/// A teacher means the folder at hand, with its hidden mutants, even if the student edition of that name is installed.
QString teachersEdition(const QString& pack) {
    return QFileInfo::exists(pack + "/pack.toml") ? QFileInfo(pack).absoluteFilePath() : pack;
}

ExitStatus gradeSubmissions(const GradeOrder& order, Services& services, bool json) {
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
    if (json)
        printJson(sheetJson(sheet));
    else
        printSheet(sheet);
    return ExitStatus::Done;
}

} // namespace

void addGrade(CliCommand program) {
    using Count = CliCommand::Count;
    const auto order = std::make_shared<GradeOrder>();
    CliCommand command = program.add(
        "grade", Tr::tr("Run a class's submissions again, and write grades and feedback"),
        [order](Services& services, const Invocation& call) { return gradeSubmissions(*order, services, call.json); });
    command.text("SUBMISSIONS", "PATH", Tr::tr("A folder, or a zip from Moodle or Canvas, of hand-ins or JUnit files"),
                 Count::Required, [order](const QString& path) { order->job.submissions = path; });
    command.text("--pack", "PACK", Tr::tr("Grade every exercise of this pack"), Count::Optional,
                 [order](const QString& pack) { order->pack = pack; });
    command.text("--exercise", "PACK/NAME", Tr::tr("Grade this exercise alone"), Count::Optional,
                 [order](const QString& id) { order->exercise = id; });
    command.text("--out", "DIR", Tr::tr("The folder for the results"), Count::Required,
                 [order](const QString& path) { order->job.out = path; });
    command.text("--roster", "FILE", Tr::tr("A name on each line, so that those who sent nothing get a row"),
                 Count::Optional, [order](const QString& path) { order->job.roster = path; });
    command.runsJava();
}

} // namespace duel
