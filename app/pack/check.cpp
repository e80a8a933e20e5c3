#include "app/pack/commands.h"

#include "engine/base/tr.h"
#include "engine/packs/authoring/pack_check.h"

#include <QFileInfo>
#include <QJsonArray>

namespace duel {
namespace {

void printPackCheck(const PackReading& reading, const QString& folder) {
    const auto fromHere = [&](PackProblem problem) {
        problem.file = folder + (folder.endsWith('/') ? "" : "/") + problem.file;
        return problem;
    };
    for (PackProblem remark : reading.remarks) {
        remark.message = Tr::tr("Note: %1").arg(remark.message);
        print(describe(fromHere(remark)));
    }
    for (const PackProblem& problem : reading.problems)
        print(describe(fromHere(problem)));
    print(reading.problems.empty()
              ? Tr::tr("The pack is playable: %n exercise(s) checked.", nullptr,
                       static_cast<int>(reading.pack.exercises().size()))
              : Tr::tr("The pack has %n problem(s).", nullptr, static_cast<int>(reading.problems.size())));
}

ExitStatus checkPackIn(const QString& place, Services& services, bool json) {
    // A folder of that name wins over an installed pack.
    const QString folder = QFileInfo(place).isDir() ? place : services.packs.folderOf(place);
    const PackReading reading = checkPack(folder, services.worker);
    if (json) {
        QJsonArray exercises;
        for (const Exercise* exercise : reading.pack.exercises())
            exercises << exerciseJson(*exercise);
        printJson({{"pack", reading.pack.name},
                   {"exercises", exercises},
                   {"problems", packProblemsJson(reading.problems)},
                   {"remarks", packProblemsJson(reading.remarks)}});
    } else {
        printPackCheck(reading, folder);
    }
    return reading.problems.empty() ? ExitStatus::Done : ExitStatus::CheckFailed;
}

} // namespace

void addPackCheck(CliCommand pack) {
    const auto place = std::make_shared<QString>();
    CliCommand command = pack.add(
        "check", Tr::tr("Prove that a pack can be played"),
        [place](Services& services, const Invocation& call) { return checkPackIn(*place, services, call.json); });
    command.text("DIR", "DIR", Tr::tr("The pack's folder, or an installed pack's name"), CliCommand::Count::Required,
                 [place](const QString& path) { *place = path; });
    command.runsJava();
}

} // namespace duel
