#include "tests/benchmarks/window/stored_game.h"

#include "tests/support/playground.h"

namespace duel::benchmark {
namespace {

constexpr int firstMinutes = 1000;

bool isLeftAlive(int round) {
    return round % 5 == 0;
}

} // namespace

Request roundAttack(int round) {
    return {MoveKind::Attack, test::replaced(meterSource(), "minutes <= 15",
                                             QString("minutes <= 15 || minutes == %1").arg(firstMinutes + round))};
}

Request roundDefence(int round) {
    const int minutes = isLeftAlive(round) ? 16 + round : firstMinutes + round;
    return {MoveKind::Defend, meterTest(QString("assertTrue(new Meter().price(%1) > 0);").arg(minutes))};
}

GameId storeGame(GameStore& store, int moves) {
    Worker worker;
    test::Playground sample(meterSource(), {.rules = RuleLevel::Relaxed}, worker);
    const Lines changed = test::accepted(test::submit(sample.match(), roundAttack(1))).findings.lines;
    const Lines reached = test::accepted(test::submit(sample.match(), roundDefence(1))).findings.lines;

    Game game(sample.match().state().setup());
    const GameState& state = game.state();
    const GameId id = store.create(state.setup());
    const auto play = [&](const Request& request, const Findings& findings) {
        const Move move = game.moveFor(test::withPlayer(request, state), findings, {});
        if (!store.append(id, state.moves.size(), move))
            throw EngineError("a move was not stored");
        game.apply(move);
    };
    for (int round = 1; round <= moves / 2; ++round) {
        Findings attack{changed};
        for (const Test& earlier : state.tests)
            attack.verdicts.push_back({state.nextMutant(), earlier.id, Outcome::Survived, true});
        play(roundAttack(round), attack);

        Findings defence{reached};
        for (const Mutant& mutant : state.mutants)
            if (mutant.isLive())
                defence.verdicts.push_back({mutant.id, state.nextTest(),
                                            isLeftAlive(number(mutant.id)) ? Outcome::Survived : Outcome::Failed,
                                            true});
        play(roundDefence(round), defence);
    }
    return id;
}

} // namespace duel::benchmark
