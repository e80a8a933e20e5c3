#include "app/game/commands.h"

#include "app/game/json.h"
#include "engine/base/tr.h"

#include <QJsonArray>

namespace duel {
namespace {

QString progressOf(const GameSummary& game) {
    if (!game.turn)
        return game.phase == Phase::Over ? Tr::tr("over") : Tr::tr("running");
    return Tr::tr("round %1 of %2").arg(game.round).arg(game.options.rounds);
}

ExitStatus listGames(Services& services, const Invocation& call) {
    std::vector<GameSummary> games;
    QJsonArray damaged;
    for (const GameSummary& game : services.store.list()) {
        if (game.damaged) {
            damaged << number(game.id);
            warn(Tr::tr("Game %1 is damaged, and is left out. Remove it with: mutant-duel game delete %1")
                     .arg(number(game.id)));
        } else {
            games.push_back(game);
        }
    }
    if (call.json) {
        QJsonArray all;
        for (const GameSummary& game : games)
            all << summaryJson(game);
        printJson({{"games", all}, {"damaged", damaged}});
    } else if (games.empty()) {
        print(Tr::tr("There are no games yet. Start one with: mutant-duel game new --class FILE"));
    } else {
        std::vector<QStringList> rows{{Tr::tr("Game"), Tr::tr("Class"), Tr::tr("Mode"), Tr::tr("State"),
                                       Tr::tr("Attacker"), Tr::tr("Defender"), Tr::tr("Last played"), Tr::tr("Name")}};
        for (const GameSummary& game : games)
            rows.push_back({QString::number(number(game.id)), game.className, nameOf(game.options.mode),
                            progressOf(game), QString::number(game.score.attacker),
                            QString::number(game.score.defender), game.lastPlayed.toString("yyyy-MM-dd HH:mm"),
                            game.name});
        printTable(rows);
    }
    return ExitStatus::Done;
}

} // namespace

void addGameList(CliCommand game) {
    game.add("list", Tr::tr("List the games, the last played first"), listGames).usesProfile();
}

} // namespace duel
