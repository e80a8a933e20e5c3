#include "app/subcommands.h"

#include "app/game/json.h"
#include "engine/base/phrases.h"
#include "engine/base/tr.h"
#include "engine/game/view.h"
#include "engine/game/wording.h"

namespace duel {
namespace {

void printStanding(GameId id, const GameView& view, Millis clock) {
    const Options& options = view.options;
    print(Tr::tr("Game %1 on %2: %3, %4 rules, %5 view")
              .arg(QString::number(number(id)), view.subject.name, nameOf(options.mode), nameOf(options.rules),
                   nameOf(options.visibility)));
    if (const AssignmentView& assignment = view.assignment; !assignment.exercise.isEmpty())
        print(QString("%1: %2\n\n%3\n")
                  .arg(assignment.exercise, assignment.title,
                       (assignment.task.trimmed() + "\n\n" + assignment.explanation).trimmed()));
    print(describeScore(view.score));
    if (view.isOver())
        print(describeResult(view));
    if (const std::optional<Side> turn = view.turn())
        print(Tr::tr("Round %1 of %2, %3 phase: %4 is to move.")
                  .arg(QString::number(view.round), QString::number(options.rounds), nameOf(view.phase),
                       playerName(view.playerOn(*turn))));
    if (view.deadline)
        print(Tr::tr("Time left: %1").arg(clockText(std::max(*view.deadline - clock, Millis()))));
}

void printPieces(const GameView& view) {
    std::vector<QStringList> mutants{
        {Tr::tr("Mutant"), Tr::tr("Player"), Tr::tr("State"), Tr::tr("Points"), Tr::tr("Lines")}};
    for (const Mutant& mutant : view.mutants)
        mutants.push_back({QString::number(number(mutant.id)),
                           mutant.given ? Tr::tr("(given)") : playerName(view.player(mutant.player)),
                           nameOf(mutant.state), QString::number(mutant.points), describeLines(mutant.lines)});
    std::vector<QStringList> tests{
        {Tr::tr("Test"), Tr::tr("Player"), Tr::tr("Kills"), Tr::tr("Points"), Tr::tr("Lines")}};
    for (const Test& test : view.tests)
        tests.push_back({QString::number(number(test.id)),
                         test.given ? Tr::tr("(given)") : playerName(view.player(test.player)),
                         QString::number(test.kills.size()), QString::number(test.points), describeLines(test.lines)});
    for (const auto& table : {mutants, tests}) {
        if (table.size() > 1) {
            print({});
            std::ranges::for_each(tableLines(table), print);
        }
    }
}

void printMoves(const GameView& view) {
    if (!view.moves.empty())
        print({});
    for (std::size_t index = 0; index < view.moves.size(); ++index) {
        print(QString::number(index + 1).rightJustified(3) + ". " + describeMove(view, index));
        for (const LedgerLine& line : view.moves[index].ledger)
            print("       " + describe(line));
    }
}

ExitStatus showGame(GameId id, const CliCall& call) {
    const StoredGame stored = call.services.store.load(id);
    const GameView view = viewOf(stored.game.state(), std::nullopt);
    if (call.json) {
        printJson(gameJson(id, view, stored.clock));
    } else {
        printStanding(id, view, stored.clock);
        printPieces(view);
        printMoves(view);
    }
    return ExitStatus::Done;
}

} // namespace

void addGameShow(CliCommand game) {
    const auto id = std::make_shared<GameId>();
    game.add("show", Tr::tr("Show a game's score, mutants, tests and ledger"), showGame, id).takesGame(*id);
}

} // namespace duel
