#include "engine/base/phrases.h"
#include "engine/opponent/local_game.h"
#include "tests/support/playground.h"
#include "tests/support/suite.h"
#include "tests/support/test_folder.h"

#include <QTest>

#include <future>
#include <thread>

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
            return submit(game.match(), {MoveKind::Attack, game.mutated("+", "-"), witness});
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
        accepted(submit(game.match(), {.kind = MoveKind::Claim, .mutant = MutantId{1}}));
        const auto prove = [&](const char* test) {
            return submit(game.match(), {MoveKind::Prove, testWith(test), {}, MutantId{1}});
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
        accepted(submit(other, {MoveKind::Attack, game.mutated("+ 1", "+ 1 + n / 9")}));
        QVERIFY(summary(game.attack("+", "-")).startsWith("not-allowed"));
        // What is run under the number 1 is the stored mutant, not the one that lost the race.
        QVERIFY(killedBy(accepted(game.defend("assertEquals(2, C.f(1));"))).empty());
    }

    void movesThatCrossGetTheVerdictsOfPlayingThemInTheStoredOrder() {
        Playground game(source);
        std::vector<Request> requests;
        for (int n = 2; n < 6; ++n) {
            requests.push_back({MoveKind::Attack, game.mutated("+ 1", QString("+ 1 + n / %1").arg(n))});
            requests.push_back({MoveKind::Defend, testWith(QString("assertEquals(%1, C.f(%2));").arg(n).arg(n - 1))});
        }
        std::atomic<int> taken = 0;
        {
            std::vector<std::jthread> players;
            players.reserve(requests.size());
            for (const Request& request : requests)
                players.emplace_back([&] { taken += summary(submit(game.match(), request)) == "accepted" ? 1 : 0; });
        }
        QCOMPARE(taken, std::ssize(requests));

        Playground oneByOne(source);
        for (const Move& move : game.match().state().moves)
            QCOMPARE(accepted(submit(oneByOne.match(), move.request)), move);
    }

    void aMoveIsRefusedIfTheGameEndsWhileItIsJudged() {
        Playground game(source);
        Match& match = game.match();
        // The class is compiled first, and by then the worker has been asked.
        const int answered = sharedWorker().answered();
        auto slow = std::async(std::launch::async, [&] {
            return game.defend("java.util.stream.IntStream.range(0, 9000000).map(C::f).sum();");
        });
        while (sharedWorker().answered() == answered)
            std::this_thread::yield();
        accepted(submit(match, {MoveKind::End}));
        const bool cameFirst = summary(slow.get()) == "accepted";
        QCOMPARE(match.state().moves.size(), cameFirst ? 2U : 1U);
        QCOMPARE(match.state().moves.back().request.kind, MoveKind::End);
    }

    void aConnectionMakesNoMoveForTheComputerAndTakesNoHintText() {
        Playground game(source);
        accepted(game.attack("+", "-"));
        LocalGame connection(game.match().id(), game.store(), sharedWorker(), sharedWorker());
        const PlayerId computer = game.match().state().computer().value();
        QVERIFY(summary(connection.send({MoveKind::Attack, game.mutated("+", "*"), {}, {}, computer}))
                    .startsWith("bad-request"));
        QVERIFY_THROWS_EXCEPTION(std::logic_error, connection.view(computer));
        QVERIFY_THROWS_EXCEPTION(std::logic_error, connection.finishedGame());
        QVERIFY(accepted(connection.send({MoveKind::Hint, "forged", {}, MutantId{1}, PlayerId{2}}))
                    .request.source.startsWith("The kind of change"));
    }

    void aRejectionIsInTheLanguageOfItsRequest() {
        Playground game(source);
        Request request{MoveKind::Defend, testWith("if (true) C.f(1);")};
        const QString english = summary(submit(game.match(), request));
        request.language = "de";
        DUEL_VERIFY_HOLDS(summary(submit(game.match(), request)), "rule: Zeile 3: ");
        DUEL_VERIFY_HOLDS(english, "rule: Line 3: ");
        QCOMPARE(atLine(3, "x"), "Line 3: x");
    }

    void aMoveAfterTheDeadlineEndsTheGame() {
        Playground game(source, {.mode = Mode::HotSeat, .timeLimit = 10min});
        game.store().saveClock(game.match().id(), 10min);
        Match resumed(game.match().id(), game.store(), sharedWorker());
        QVERIFY(summary(submit(resumed, {MoveKind::Attack, game.mutated("+", "-")})).startsWith("not-allowed"));
        QCOMPARE(game.store().load(resumed.id()).game.state().ending, Ending::TimeUp);
    }

    void theClockRunsOnlyWhenSwitchedOnAndNotPaused() {
        GameClock clock;
        QTest::qSleep(5);
        QCOMPARE(clock.reading(), 0ms);
        clock.setRunning(true);
        QTRY_VERIFY(clock.reading() > 0ms);
        const GameClock::Pause hold(clock);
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
