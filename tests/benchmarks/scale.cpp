// Games ten times as large may take ten times the time and the memory.

#include "tests/benchmarks/benchmark.h"
#include "tests/benchmarks/figures.h"
#include "tests/benchmarks/meter.h"
#include "tests/support/playground.h"

namespace duel::benchmark {
namespace {

constexpr int growth = 10;

struct GameCost {
    double opening = 0; ///< Compiling the class and its mutants, as when a game is resumed.
    double attack = 0;
    double defence = 0;
    double megabytes = 0;
};

GameCost costOfGame(int lines, int mutants) {
    constexpr int timedMoves = 5;
    const Workload workload{.lines = lines};
    Worker worker;
    test::Playground game(meterSource(lines), {}, worker);
    game.match().prepare();
    for (int i = 0; i < mutants; ++i)
        test::accepted(test::submit(game.match(), workload.attack(i)));
    GameCost cost;
    cost.defence = medianOf(timedMoves, [&](int i) { return timeOfMove(game.match(), workload.defence(i), mutants); });
    cost.attack =
        medianOf(timedMoves, [&](int i) { return timeOfMove(game.match(), workload.attack(mutants + i), timedMoves); });
    cost.megabytes = peakMegabytes();
    cost.opening = millisecondsOf([&] { Match(game.match().id(), game.store(), worker).prepare(); });
    return cost;
}

void reportGrowth(const QString& title, const GameCost& large, const QString& baseline, const GameCost& small) {
    report({title + ": a test", large.defence, "ms", baseline, small.defence, atMost(growth)});
    report({title + ": a mutant", large.attack, "ms", baseline, small.attack, atMost(growth)});
    report({title + ": compiling the game anew", large.opening, "ms", baseline, small.opening, atMost(growth)});
    report({title + ": memory", large.megabytes, "MB", baseline, small.megabytes, atMost(growth)});
}

// The small game comes first, because a process's peak of memory never falls.
void manyMutants() {
    const GameCost small = costOfGame(0, 50);
    reportGrowth("500 mutants", costOfGame(0, 500), "50 mutants", small);
}

void longClass() {
    constexpr int mutants = 50;
    const GameCost small = costOfGame(300, mutants);
    reportGrowth("3,000 lines", costOfGame(3000, mutants), "300 lines", small);
}

const bool scaleAdded = add("many-mutants", manyMutants) && add("long-class", longClass);

} // namespace
} // namespace duel::benchmark
