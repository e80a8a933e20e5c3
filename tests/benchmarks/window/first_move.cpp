#include "tests/benchmarks/benchmark.h"
#include "tests/benchmarks/figures.h"
#include "tests/benchmarks/window/measured_window.h"
#include "tests/benchmarks/window/stored_game.h"

namespace duel::benchmark {
namespace {

/// Each sitting opens the game straight after the start, so the JVM has only the reading time to get ready.
void compareFirstMove(int moves, MoveKind kind, int sittings) {
    constexpr std::chrono::seconds readingTime{5};
    constexpr int movesUntilWarm = 6;
    constexpr int warmMoves = 5;
    GameStore store(useTemporaryData());
    const GameId game = storeGame(store, moves);
    const bool attacks = kind == MoveKind::Attack;
    int round = moves / 2;
    std::vector<double> warm;
    const double first = medianOf(sittings, [&](int) {
        MeasuredWindow sitting;
        const auto move = [&](int) {
            return sitting.submit(game, attacks ? roundAttack(++round) : roundDefence(++round));
        };
        sitting.open(game);
        runFor(readingTime);
        const double time = move(0);
        medianOf(movesUntilWarm, move);
        warm.push_back(medianOf(warmMoves, move));
        return time;
    });
    report({QString("The first %1 in a game of %2 moves").arg(attacks ? "mutant" : "test").arg(moves), first, "ms",
            "a warm one", median(warm), atMost(3)});
}

void firstMove() {
    for (const auto& [moves, sittings] : {std::pair(16, 3), std::pair(100, 1), std::pair(500, 1)})
        for (const MoveKind kind : {MoveKind::Defend, MoveKind::Attack})
            compareFirstMove(moves, kind, sittings);
}

const bool firstMoveAdded = add("first-move", firstMove);

} // namespace
} // namespace duel::benchmark
