#include "app/game/commands.h"

#include "engine/base/tr.h"

#include <limits>

namespace duel {

void addGameCommands(CliCommand program) {
    const CliCommand game = program.group("game", Tr::tr("Start, play, inspect and export games"));
    addGameNew(game);
    addGameList(game);
    addGameShow(game);
    addGamePlay(game);
    addGameExport(game);
    addGameDebrief(game);
    addGameRename(game);
    addGameDelete(game);
}

void takeGameId(CliCommand command, GameId& target) {
    command.integer(
        "GAME", 1, std::numeric_limits<int>::max(), Tr::tr("The game's number, as \"game list\" shows it"),
        [&target](qint64 id) { target = static_cast<GameId>(id); }, CliCommand::Count::Required);
}

} // namespace duel
