#include "tests/benchmarks/benchmark.h"
#include "tests/benchmarks/figures.h"
#include "tests/benchmarks/meter.h"
#include "tests/support/census.h"
#include "tests/support/playground.h"

namespace duel::benchmark {
namespace {

constexpr int movesAGame = 20;

struct Footprint {
    double megabytes = 0;
    double classes = 0;
    double heapMegabytes = 0;
};

Footprint footprintOf(Worker& worker) {
    const double megabytes = peakMegabytes();
    const test::Census census = test::censusOf(worker);
    return {megabytes, static_cast<double>(census.classes), census.heapMegabytes};
}

/// It has both versions of JUnit, Mockito, a mutant that never ends and one that fails.
void playMixedGame(Worker& worker, int game) {
    const std::array kinds{Workload{}, Workload{.junit = 4}, withMockito};
    const Workload failing{.to = "(total, -%1)"};
    test::Playground playground(meterSource(), {.rules = RuleLevel::Relaxed}, worker);
    for (int round = 0; round < movesAGame / 2; ++round) {
        const int index = game * movesAGame + round;
        const Workload& workload = kinds.at(round % kinds.size());
        test::accepted(test::submit(playground.match(), round == 3   ? endlessAttack(index)
                                                        : round == 6 ? failing.attack(index)
                                                                     : workload.attack(index)));
        test::accepted(test::submit(playground.match(), workload.defence(index)));
    }
}

void manyMoves() {
    constexpr int movesAStage = 500;
    constexpr int stages = 4;
    Worker worker;
    worker.start();
    const qint64 process = worker.processId();
    std::vector<Footprint> footprints;
    print("| Moves | Peak memory | The worker's classes | Its live heap |\n|---|---|---|---|");
    for (int game = 1; game * movesAGame <= stages * movesAStage; ++game) {
        playMixedGame(worker, game);
        if (game * movesAGame % movesAStage != 0)
            continue;
        const Footprint& now = footprints.emplace_back(footprintOf(worker));
        print(QString("| %1 | %2 MB | %3 | %4 MB |")
                  .arg(game * movesAGame)
                  .arg(now.megabytes, 0, 'f', 1)
                  .arg(now.classes)
                  .arg(now.heapMegabytes, 0, 'f', 1));
    }
    if (worker.processId() != process)
        throw EngineError("the worker was replaced on the way");

    const auto compare = [&](const QString& what, double Footprint::*part, const QString& unit) {
        report({"2,000 moves: " + what, footprints.back().*part, unit, "after 500", footprints.front().*part,
                atMost(1.1)});
    };
    compare("peak memory", &Footprint::megabytes, "MB");
    compare("the worker's classes", &Footprint::classes, "");
    compare("the worker's live heap", &Footprint::heapMegabytes, "MB");
}

const bool memoryAdded = add("memory", manyMoves);

} // namespace
} // namespace duel::benchmark
