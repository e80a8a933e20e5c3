#include "app/game/commands.h"

#include "engine/base/tr.h"
#include "engine/debrief/debrief_html.h"

namespace duel {

void addGameDebrief(CliCommand game) {
    const auto id = std::make_shared<GameId>();
    const auto file = std::make_shared<QString>();
    CliCommand command =
        game.add("debrief", Tr::tr("Write the debrief of a finished game as one HTML file"),
                 [id, file](Services& services, const Invocation& call) {
                     writeDebrief(reviewOf(services.store.load(*id).game.state(), services.worker), *file);
                     if (call.json)
                         printJson({{"file", *file}});
                     else
                         print(Tr::tr("The debrief is in %1.").arg(*file));
                     return ExitStatus::Done;
                 });
    takeGameId(command, *id);
    command.text("FILE", "FILE.html", Tr::tr("The file to write"), CliCommand::Count::Required,
                 [file](const QString& path) { *file = path; });
    command.runsJava();
}

} // namespace duel
