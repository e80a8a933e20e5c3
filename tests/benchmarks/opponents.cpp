#include "engine/opponent/computer.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/benchmarks/classes.h"
#include "tests/benchmarks/figures.h"
#include "tests/support/playground.h"

namespace duel::benchmark {
namespace {

using MoveTimes = std::map<std::pair<Strength, Side>, std::vector<double>>;

/// A game with default options. Each side starts knowing nothing and does not think ahead, and a turn's time runs until
/// its last move is stored.
GameState playOut(const Subject& subject, quint32 seed, Strength attacker, Strength defender, Worker& judge,
                  Worker& thinker, MoveTimes& times) {
    test::Playground game(subject, {.mode = Mode::HotSeat, .seed = seed}, judge);
    std::map<Side, Knowledge> knowledge;
    double turnTime = 0;
    for (GameState state = game.match().state(); !state.isOver();) {
        const Side side = state.turn().value();
        const Strength strength = side == Side::Attacker ? attacker : defender;
        turnTime += millisecondsOf([&] {
            test::accepted(game.match().submit(
                chooseMove(knowledge.try_emplace(side, thinker).first->second, state, strength, {}), {}));
        });
        state = game.match().state();
        if (state.turn() != side)
            times[{strength, side}].push_back(std::exchange(turnTime, 0));
    }
    return game.match().state();
}

void opponentsBenchmark() {
    Worker judge;
    Worker thinker;
    const std::vector<Subject> subjects = classesToMeasure(judge);
    const int games = numberOption("--games", 20);
    MoveTimes times;
    std::map<Strength, std::vector<bool>> lostOnArrival; // Normal's mutants, by the defender.
    print("| Stronger | Plays | Against | Won | Drawn | Lost | Points, in all |\n|---|---|---|---|---|---|---|");
    for (const auto& [strong, weak] :
         {std::pair(Strength::Normal, Strength::Easy), std::pair(Strength::Hard, Strength::Normal)}) {
        for (const Side side : {Side::Attacker, Side::Defender}) {
            std::array<int, 3> results{};
            Score total;
            for (int seed = 1; seed <= games; ++seed) {
                const bool attacks = side == Side::Attacker;
                const GameState game = playOut(subjects.at(seed % subjects.size()), seed, attacks ? strong : weak,
                                               attacks ? weak : strong, judge, thinker, times);
                Score score = game.score;
                if ((attacks ? strong : weak) == Strength::Normal)
                    for (const Move& move : game.moves)
                        if (move.request.kind == MoveKind::Attack)
                            lostOnArrival[attacks ? weak : strong].push_back(!killedBy(move).empty());
                const int lead = score.of(side) - score.of(opposite(side));
                ++results.at(lead > 0 ? 0 : lead == 0 ? 1 : 2);
                total = {total.attacker + score.attacker, total.defender + score.defender};
            }
            print(QString("| %1 | %2 | %3 | %4 | %5 | %6 | %7 : %8 |")
                      .arg(nameOf(strong), nameOf(side), nameOf(weak))
                      .arg(results[0])
                      .arg(results[1])
                      .arg(results[2])
                      .arg(total.of(side))
                      .arg(total.of(opposite(side))));
        }
    }

    for (const auto& [defender, lost] : lostOnArrival)
        report({"Normal's mutants that " + nameOf(defender) + " kills on arrival",
                static_cast<double>(std::count(lost.begin(), lost.end(), true)), "mutants", "all",
                static_cast<double>(lost.size()), atMost(0.25)});
    const double memory = peakMegabytes();
    const double javac = medianOf(3, [&](int) { return coldCompile({subjects[0].source}); });
    report({"Memory against the computer", memory, "MB", "the limit", 900, atMost(1)});
    print("\n| Strength | Side | Slowest move |\n|---|---|---|");
    for (const auto& [who, all] : times) {
        const auto [strength, side] = who;
        print(QString("| %1 | %2 | %3 ms |").arg(nameOf(strength), nameOf(side)).arg(std::ranges::max(all), 0, 'f', 0));
        report({QString("The median move of the %1 %2").arg(nameOf(strength), nameOf(side)), median(all), "ms",
                "one cold javac", javac, atMost(strength == Strength::Hard ? 5 : 2)});
    }
}

const bool opponentsAdded = add("opponents", opponentsBenchmark);

} // namespace
} // namespace duel::benchmark
