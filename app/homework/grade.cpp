#include "app/subcommands.h"

#include "app/homework/sheet_output.h"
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
    return replyWithSheet(call, grade(job, services.worker, printGradingStep));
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
