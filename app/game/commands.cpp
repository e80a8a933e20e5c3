#include "app/subcommands.h"

#include "app/game/json.h"
#include "engine/base/tr.h"
#include "engine/debrief/debrief_html.h"
#include "engine/export/game_export.h"

namespace duel {
namespace {

struct GameArguments {
    GameId id{};
    QString path{};
    QString name{};
};

QString progressOf(const GameSummary& game) {
    if (!game.turn)
        return game.phase == Phase::Over ? Tr::tr("over") : Tr::tr("running");
    return Tr::tr("round %1 of %2").arg(game.round).arg(game.options.rounds);
}

ExitStatus listGames(const CliCall& call) {
    QJsonArray games;
    QJsonArray damaged;
    std::vector<QStringList> rows{{Tr::tr("Game"), Tr::tr("Class"), Tr::tr("Mode"), Tr::tr("State"), Tr::tr("Attacker"),
                                   Tr::tr("Defender"), Tr::tr("Last played"), Tr::tr("Name")}};
    for (const GameSummary& game : call.services.store.list()) {
        if (game.damaged) {
            damaged << number(game.id);
            warn(Tr::tr("Game %1 is damaged, and is left out. Remove it with: mutant-duel game delete %1")
                     .arg(number(game.id)));
        } else {
            games << summaryJson(game);
            rows.push_back({QString::number(number(game.id)), game.className, nameOf(game.options.mode),
                            progressOf(game), QString::number(game.score.attacker),
                            QString::number(game.score.defender), game.lastPlayed.toString("yyyy-MM-dd HH:mm"),
                            game.name});
        }
    }
    const QStringList none{Tr::tr("There are no games yet. Start one with: mutant-duel game new --class FILE")};
    return call.reply({{"games", games}, {"damaged", damaged}}, games.isEmpty() ? none : tableLines(rows));
}

ExitStatus writeExport(const GameArguments& wanted, const CliCall& call) {
    const Exported done = exportGame(call.services.store.load(wanted.id).game.state(), wanted.path);
    call.reply({{"folder", done.folder}, {"commits", done.commits}, {"leftOut", done.leftOut}},
               {Tr::tr("Wrote %n commit(s) to %1.", nullptr, done.commits).arg(done.folder)});
    if (done.leftOut > 0)
        warn(describeLeftOut(done.leftOut));
    return ExitStatus::Done;
}

ExitStatus debriefGame(const GameArguments& wanted, const CliCall& call) {
    writeDebrief(reviewOf(call.services.store.load(wanted.id).game.state(), call.services.worker), wanted.path);
    return call.reply({{"file", wanted.path}}, {Tr::tr("The debrief is in %1.").arg(wanted.path)});
}

ExitStatus renameGame(const GameArguments& wanted, const CliCall& call) {
    const int id = number(wanted.id);
    const QString name = tidiedName(wanted.name);
    call.services.store.rename(wanted.id, name);
    return call.reply({{"game", id}, {"name", name.isEmpty() ? QJsonValue() : name}},
                      {name.isEmpty() ? Tr::tr("Game %1 no longer has a name.").arg(id)
                                      : Tr::tr("Game %1 is now called %2.").arg(QString::number(id), name)});
}

ExitStatus deleteGame(const GameArguments& wanted, const CliCall& call) {
    call.services.store.remove(wanted.id);
    return call.reply({{"deleted", number(wanted.id)}}, {Tr::tr("Game %1 is deleted.").arg(number(wanted.id))});
}

} // namespace

void addGameCommands(CliCommand program) {
    CliCommand game = program.group("game", Tr::tr("Start, play, inspect and export games"));
    const auto wanted = std::make_shared<GameArguments>();
    addGameNew(game);
    game.add("list", Tr::tr("List the games, the last played first"), listGames).usesProfile();
    addGameShow(game);
    addGamePlay(game);
    game.add("export", Tr::tr("Write a game as a git repository with a Maven project"), writeExport, wanted)
        .takesGame(wanted->id)
        .required("DIR", "FOLDER", Tr::tr("A new or empty folder"), wanted->path);
    game.add("debrief", Tr::tr("Write the debrief of a finished game as one HTML file"), debriefGame, wanted)
        .takesGame(wanted->id)
        .required("FILE", "FILE.html", Tr::tr("The file to write"), wanted->path)
        .runsJava();
    game.add("rename", Tr::tr("Give a game a name"), renameGame, wanted)
        .takesGame(wanted->id)
        .required("NAME", "NAME", Tr::tr("The new name. An empty one takes the name away."), wanted->name);
    game.add("delete", Tr::tr("Delete a game for good"), deleteGame, wanted).takesGame(wanted->id);
}

} // namespace duel
