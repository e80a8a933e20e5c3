#include "tests/benchmarks/benchmark.h"
#include "tests/benchmarks/classes.h"
#include "tests/benchmarks/figures.h"
#include "tests/benchmarks/window/measured_window.h"
#include "tests/benchmarks/window/stored_game.h"

#include <QElapsedTimer>
#include <QTimer>

#include <ctime>

namespace duel::benchmark {
namespace {

double threadMilliseconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

/// A stall is the time between two beats of a timer that is due every millisecond. Its processor time tells the
/// window's own work from a busy machine.
void reportLongestStall(const QString& title, const std::function<void()>& work) {
    constexpr std::chrono::milliseconds aftermath{100};
    runFor(aftermath);
    double longest = 0;
    double busiest = 0;
    double used = threadMilliseconds();
    QElapsedTimer sinceBeat;
    sinceBeat.start();
    QTimer heart;
    heart.setTimerType(Qt::PreciseTimer);
    heart.callOnTimeout([&] {
        longest = std::max(longest, static_cast<double>(sinceBeat.nsecsElapsed()) / 1e6);
        sinceBeat.start();
        const double before = std::exchange(used, threadMilliseconds());
        busiest = std::max(busiest, used - before);
    });
    heart.start(1);
    work();
    runFor(aftermath);
    print(QString("%1: at most %2 ms of the window's processor time at a stretch.").arg(title).arg(busiest, 0, 'f', 0));
    report({"The longest stall: " + title, longest, "ms", "the limit", 50, atMost(1)});
}

/// Only the requests are watched, and not the writing of their texts.
void watchMoves(const QString& title, MeasuredWindow& sitting, GameId game, const Request& attack,
                const Request& defence) {
    reportLongestStall("opening " + title, [&] { sitting.open(game); });
    for (const Request& request : {defence, attack}) {
        const bool attacks = request.kind == MoveKind::Attack;
        sitting.write(request);
        reportLongestStall((attacks ? "a mutant in " : "a test in ") + title, [&] {
            sitting.send("try");
            sitting.send(attacks ? "submit-mutant" : "submit-test");
        });
    }
    sitting.goHome();
}

void watchComputer(MeasuredWindow& sitting, GameStore& store) {
    constexpr int rounds = 4;
    const GameId game = store.create({{.name = "Meter", .source = meterSource()},
                                      {.mode = Mode::SoloDefend, .rounds = rounds, .opponent = Strength::Hard}});
    sitting.open(game);
    const auto passAfterComputer = [&] {
        runUntil([&] { return !sitting.has("thinking"); });
        sitting.click("pass");
        sitting.send("confirm");
    };
    reportLongestStall("the computer's turns", [&] {
        for (int round = 1; round < rounds; ++round)
            passAfterComputer();
    });
    reportLongestStall("the end of a game", [&] {
        passAfterComputer();
        sitting.await("rematch");
        runFor(std::chrono::seconds(3));
    });
}

void watchAnalysis(MeasuredWindow& sitting) {
    const test::TestFolder project;
    writeProject(project, 40);
    sitting.window().open(project.path());
    sitting.await("analyse");
    reportLongestStall("an analysis", [&] {
        sitting.click("analyse");
        sitting.await("open-report");
    });
}

void stalls() {
    GameStore store(useTemporaryData());
    const GameId usual = storeGame(store, 16);
    const GameId longGame = storeGame(store, 500);
    const Workload large{.lines = 3000};
    const GameId largeGame = store.create({{.name = "Meter", .source = meterSource(large.lines)}, Options()});
    MeasuredWindow sitting;
    watchMoves("a game of 16 moves", sitting, usual, roundAttack(9), roundDefence(9));
    watchMoves("a game of 500 moves", sitting, longGame, roundAttack(251), roundDefence(251));
    watchMoves("a game on 3,000 lines", sitting, largeGame, large.attack(0), large.defence(0));
    if (store.moveCount(usual) + store.moveCount(longGame) + store.moveCount(largeGame) != 16 + 500 + 3 * 2)
        throw EngineError("a move was not accepted");
    watchComputer(sitting, store);
    watchAnalysis(sitting);
}

const bool stallsAdded = add("stalls", stalls);

} // namespace
} // namespace duel::benchmark
