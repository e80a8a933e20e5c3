#include "engine/base/error.h"
#include "engine/store/game_store.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/engine/game/table.h"

#include <QTemporaryDir>

namespace duel::benchmark {
namespace {

/// Every test reaches every mutant and kills none, which makes the most verdicts and ledger lines.
GameState stalemateOf(int moves) {
    test::Table table({.mode = Mode::HotSeat, .rounds = 1000});
    for (int round = 1; round <= moves / 2; ++round) {
        std::vector<Verdict> verdicts;
        for (int earlier = 1; earlier < round; ++earlier)
            verdicts.push_back(test::passes(round, earlier));
        table.attack(std::exchange(verdicts, {}));
        for (int mutant = 1; mutant <= round; ++mutant)
            verdicts.push_back(test::passes(mutant, round));
        table.defend(verdicts);
    }
    return table.state();
}

void storeCopies(const QString& folder, const GameState& game, int copies) {
    GameStore store(folder);
    for (int copy = 0; copy < copies; ++copy) {
        const GameId id = store.create(game.setup());
        for (std::size_t index = 0; index < game.moves.size(); ++index)
            if (!store.append(id, index, game.moves[index]))
                throw EngineError("a move was not stored");
    }
}

void storedGames() {
    const QTemporaryDir folder;
    storeCopies(folder.path(), stalemateOf(500), 3);
    storeCopies(folder.path(), stalemateOf(16), 100);
    const auto list = [&] {
        if (GameStore(folder.path()).list().size() != 103)
            throw EngineError("games are missing");
    };
    const auto report = [](const QString& what, int repeats, const std::function<void()>& work) {
        std::vector<double> times(repeats);
        std::ranges::generate(times, [&] { return millisecondsOf(work); });
        print(QString("| %1 | %2 ms |").arg(what).arg(median(times), 0, 'f', 0));
    };
    print("| With 100 games of 16 moves and 3 of 500 | Time |\n|---|---|");
    report("The first list, which replays every game", 1, list);
    report("A later list", 5, list);
    GameStore store(folder.path());
    report("The first load of a 500-move game, which checks the file", 1, [&] { store.load(GameId{1}); });
    report("A later load", 5, [&] { store.load(GameId{1}); });
}

const bool storedGamesAdded = add("store", storedGames);

} // namespace
} // namespace duel::benchmark
