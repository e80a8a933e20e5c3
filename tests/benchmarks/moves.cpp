#include "tests/benchmarks/benchmark.h"
#include "tests/benchmarks/figures.h"
#include "tests/benchmarks/meter.h"
#include "tests/support/playground.h"

namespace duel::benchmark {
namespace {

using test::accepted;
using test::Playground;

constexpr int opponents = 50;
constexpr int repeats = 9;

using Play = Request (Workload::*)(int) const;

/// The median time of one move against 50 of the other side's.
double timeAgainstMany(const Workload& workload, Play setUp, Play timed, Worker& worker) {
    Playground game(meterSource(), {}, worker);
    game.match().prepare();
    for (int i = 0; i < opponents; ++i)
        accepted(test::submit(game.match(), (workload.*setUp)(i)));
    return medianOf(repeats, [&](int i) { return timeOfMove(game.match(), (workload.*timed)(i), opponents); });
}

void compareWithCold(const QString& title, const Workload& workload, double factor) {
    Workload inJUnit4 = workload;
    inJUnit4.junit = 4;
    const double baseline = coldBaseline(workload.attack(0).source, inJUnit4.defence(0).source, opponents);
    double memory = 0;
    const auto measure = [&](const QString& work, Play setUp, Play timed) {
        Worker worker;
        const double time = timeAgainstMany(workload, setUp, timed, worker);
        report({work + ", " + title, time, "ms", "cold", baseline, timesFaster(factor)});
        memory = std::max(memory, peakMegabytes());
        const double warmCompile = medianOf(repeats, [&](int i) {
            const std::vector<Source> sources{{workload.attack(i).source}};
            return millisecondsOf([&] { compile(worker, sources, {}, WithTree::Yes, {}); });
        });
        print(QString("%1, %2: %3 warm compiles of the class, each %4 ms.")
                  .arg(work, title)
                  .arg(time / warmCompile, 0, 'f', 1)
                  .arg(warmCompile, 0, 'f', 1));
    };
    measure("A test against 50 mutants", &Workload::attack, &Workload::defence);
    measure("A mutant against 50 tests", &Workload::defence, &Workload::attack);
    report({"Memory, " + title, memory, "MB", "the limit", 500, atMost(1)});
}

/// Each round has a new game, since the test leaves no mutant alive.
void killingMoves() {
    constexpr int rounds = 5;
    const Workload workload{.statements = "assertEquals(1500, new Meter().price(1400 + %1));"};
    Worker worker;
    for (const int mutants : {1, opponents}) {
        const double baseline =
            coldBaseline(meterSource(), Workload{4, workload.statements}.defence(0).source, mutants);
        const double time = medianOf(rounds, [&](int) {
            Playground game(meterSource(), {}, worker);
            game.match().prepare();
            for (int i = 0; i < mutants; ++i)
                accepted(test::submit(game.match(), workload.attack(i)));
            return timeOfMove(game.match(), workload.defence(0), 0);
        });
        report({QString("A test that kills %1 mutant(s)").arg(mutants), time, "ms", "cold", baseline, timesFaster(10)});
    }
}

void moves() {
    compareWithCold("JUnit 5", {}, 100);
    compareWithCold("JUnit 4", {.junit = 4}, 100);
    compareWithCold("Mockito", withMockito, 100);
    compareWithCold("a changed constant",
                    {.statements = "assertTrue(new Meter().price(%1) < Meter.DAY_CAP);",
                     .from = "DAY_CAP = 1500",
                     .to = "DAY_CAP = %1"},
                    100);
}

/// A test kills the endless mutants, so each round has two new games: one with them, and one without.
void endlessLoops() {
    constexpr int endless = 10;
    constexpr int rounds = 5;
    const Workload workload;
    Worker worker;
    const auto timeWith = [&](int loops) {
        Playground game(meterSource(), {.rules = RuleLevel::Relaxed}, worker);
        game.match().prepare();
        for (int i = 0; i < opponents; ++i)
            accepted(test::submit(game.match(), i < loops ? endlessAttack(i) : workload.attack(i)));
        const double time = timeOfMove(game.match(), workload.defence(0), opponents - loops);
        if (std::ranges::count(game.match().state().moves.back().findings.verdicts, Outcome::NeverEnded,
                               &Verdict::outcome) != loops)
            throw EngineError("a loop was not found to be endless");
        return time;
    };
    std::vector<double> plain;
    const double looping = medianOf(rounds, [&](int) {
        plain.push_back(timeWith(0));
        return timeWith(endless);
    });
    report({"A test against 50 mutants, 10 of them endless", looping, "ms", "none endless", median(plain), atMost(3)});
}

const bool movesAdded = add("moves", moves) && add("kills", killingMoves) && add("endless", endlessLoops);

} // namespace
} // namespace duel::benchmark
