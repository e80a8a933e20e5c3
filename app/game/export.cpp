#include "app/game/commands.h"

#include "engine/base/tr.h"
#include "engine/export/game_export.h"

namespace duel {
namespace {

struct WantedExport {
    GameId id{};
    QString folder{};
};

ExitStatus writeExport(const WantedExport& wanted, Services& services, bool json) {
    const Exported done = exportGame(services.store.load(wanted.id).game.state(), wanted.folder);
    if (json)
        printJson({{"folder", done.folder}, {"commits", done.commits}, {"leftOut", done.leftOut}});
    else
        print(Tr::tr("Wrote %n commit(s) to %1.", nullptr, done.commits).arg(done.folder));
    if (done.leftOut > 0)
        warn(describeLeftOut(done.leftOut));
    return ExitStatus::Done;
}

} // namespace

void addGameExport(CliCommand game) {
    const auto wanted = std::make_shared<WantedExport>();
    CliCommand command = game.add(
        "export", Tr::tr("Write a game as a git repository with a Maven project"),
        [wanted](Services& services, const Invocation& call) { return writeExport(*wanted, services, call.json); });
    takeGameId(command, wanted->id);
    command.text("DIR", "FOLDER", Tr::tr("A new or empty folder"), CliCommand::Count::Required,
                 [wanted](const QString& folder) { wanted->folder = folder; });
}

} // namespace duel
