#include "app/subcommands.h"

#include "engine/base/json_array.h"
#include "engine/base/tr.h"
#include "engine/grading/own_check.h"

namespace duel {
namespace {

struct FilesOrder {
    QString pack{};
    QString path{};
};

QJsonObject checkedJson(const CheckedExercise& checked) {
    const Marking& marking = checked.marking;
    return {{"exercise", checked.exercise.name},
            {"state", nameOf(marking.grade.state)},
            {"points", pointsOf(marking.grade, checked.exercise)},
            {"outOf", checked.exercise.outOf},
            {"tests", marking.tests},
            {"leftOut", toJson(marking.leftOut)}};
}

ExitStatus checkFiles(const FilesOrder& order, const CliCall& call) {
    const OwnCheck check = checkOwnWork(call.services.packs.find(order.pack).pack, order.path, call.services.worker);
    return call.reply({{"exercises", jsonArrayOf(check.exercises, checkedJson)}, {"remarks", toJson(check.remarks)}},
                      check.lines(), check.allCounts() ? ExitStatus::Done : ExitStatus::CheckFailed);
}

} // namespace

void addCheckFiles(CliCommand program) {
    const auto order = std::make_shared<FilesOrder>();
    program
        .add("check-files", Tr::tr("See what grading would make of your own files, before you send them"), checkFiles,
             order)
        .required("PACK", "PACK", Tr::tr("The pack's name or folder"), order->pack)
        .required("PATH", "PATH", Tr::tr("A JUnit file, a hand-in, a folder or a zip"), order->path)
        .runsJava();
}

} // namespace duel
