#include "tests/support/playground.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace duel;
using namespace duel::test;
using namespace std::chrono_literals;

class MatchTest : public QObject {
    Q_OBJECT

    const QString source = "class C { static int f(int n) { return n + 1; } }";

private slots:
    void aWitnessMustFollowTheRulesAndKill() {
        Playground game(source, {.witnessRequired = true});
        const auto attack = [&](const QString& witness) {
            return game.match().submit({MoveKind::Attack, game.mutated("+", "-"), witness});
        };
        for (const auto& [witness, reason] : {std::pair(QString(), Reason::Rule),
                                              {testWith("C.f(1);"), Reason::DoesNotKill},
                                              {testWith("if (true) assertEquals(2, C.f(1));"), Reason::Rule},
                                              {testWith("assertEquals(0, C.f(1));"), Reason::FailsOnOriginal}}) {
            const Rejection rejection = std::get<Rejection>(attack(witness));
            QCOMPARE(rejection.reason, reason);
            QVERIFY(rejection.inWitness);
        }
        accepted(attack(testWith("assertEquals(2, C.f(1));")));
        QCOMPARE(game.match().state().mutants.at(0).state, MutantState::Alive);
        QVERIFY(game.match().state().tests.empty());
    }

    void aProofKillsOnlyItsOwnMutantAndMayBeTriedAgain() {
        Playground game(source);
        accepted(game.attack("+", "-"));
        accepted(game.attack("+", "*"));
        accepted(game.match().submit({.kind = MoveKind::Claim, .mutant = MutantId{1}}));
        const auto prove = [&](const char* test) {
            return game.match().submit({MoveKind::Prove, testWith(test), {}, MutantId{1}});
        };
        QVERIFY(summary(prove("")).contains("never reaches"));
        QVERIFY(summary(prove("C.f(1);")).startsWith("does-not-kill"));
        QCOMPARE(killedBy(accepted(prove("assertEquals(2, C.f(1));"))), std::vector{MutantId{1}});
        QCOMPARE(game.match().state().mutants.at(1).state, MutantState::Alive);
    }

    void tryStoresNothingAndRevealsNothing() {
        Playground game(source);
        accepted(game.defend("assertEquals(2, C.f(1));"));
        const GameState before = game.match().state();
        QCOMPARE(std::get<Trial>(game.match().tryOut({MoveKind::Attack, game.mutated("+", "-")})).lines, Lines{1});
        const Trial trial =
            std::get<Trial>(game.match().tryOut({MoveKind::Defend, testWith("assertEquals(3, C.f(C.f(1)));")}));
        QCOMPARE(std::pair(trial.assertions, trial.calls), std::pair(1, 2));
        QCOMPARE(game.store().load(game.match().id()).game.state(), before);
    }

    void anotherProcessMayHaveMovedFirst() {
        Playground game(source);
        Match other(game.match().id(), game.store(), sharedWorker());
        accepted(other.submit({MoveKind::Attack, game.mutated("+ 1", "+ 1 + n / 9")}));
        QVERIFY(summary(game.attack("+", "-")).startsWith("not-allowed"));
        // What is run under the number 1 is the stored mutant, not the one that lost the race.
        QVERIFY(killedBy(accepted(game.defend("assertEquals(2, C.f(1));"))).empty());
    }

    void aMoveAfterTheDeadlineEndsTheGame() {
        Playground game(source, {.mode = Mode::HotSeat, .timeLimit = 10min});
        game.store().saveClock(game.match().id(), 10min);
        Match resumed(game.match().id(), game.store(), sharedWorker());
        QVERIFY(summary(resumed.submit({MoveKind::Attack, game.mutated("+", "-")})).startsWith("not-allowed"));
        QCOMPARE(game.store().load(resumed.id()).game.state().ending, Ending::TimeUp);
    }

    void theClockRunsOnlyWhenSwitchedOnAndNotHeld() {
        GameClock clock;
        QTest::qSleep(5);
        QCOMPARE(clock.reading(), 0ms);
        clock.setRunning(true);
        QTRY_VERIFY(clock.reading() > 0ms);
        const GameClock::Hold hold(clock);
        const Millis held = clock.reading();
        QTest::qSleep(5);
        QCOMPARE(clock.reading(), held);
    }

    void anOverlongTextIsRefused() {
        Playground game(source);
        QVERIFY(summary(game.attack("+", QString(20'000, '\n') + '-')).startsWith("too-large"));
        QVERIFY(summary(game.defend(QString(2'000'000, ' '))).startsWith("too-large"));
    }
};

DUEL_TEST(MatchTest)
#include "match_test.moc"
