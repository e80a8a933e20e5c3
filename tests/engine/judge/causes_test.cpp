#include "engine/game/wording.h"
#include "engine/judge/passing_tests.h"
#include "engine/mutation/mutation.h"
#include "engine/referee/referee.h"
#include "tests/support/playground.h"
#include "tests/support/suite.h"
#include "tests/support/test_folder.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTest>

#include <deque>

namespace duel::test {

/// No test scores a kill that the mutant did not cause.
class CausesTest : public QObject {
    Q_OBJECT

    static constexpr auto deck = R"(import java.util.*;
        class Deck {
            enum Suit { RED, BLACK, GREEN }
            static class Card { }
            interface Player { void deal(int cards); }
            private int unread = 1;
            static Set<Suit> suits() { return new HashSet<>(List.of(Suit.RED, Suit.BLACK)); }
            static int size(int n) { return n > 52 ? 52 : n; }
            static int spare(int n) { return n < 0 ? 0 : n; }
            static void deal(Player player) { player.deal(size(5)); }
        })";

    /// An expression for the number of times that it has been evaluated in this JVM.
    static QString countOfRuns() {
        static int counters = 0;
        return QString("Counter.next(\"runs %1\")").arg(++counters);
    }

    /// The class, with a helper that keeps counts where they outlive a run. It stands for any such place.
    static Subject deckAndCounter() {
        return {.source = deck,
                .helpers = {{"Counter.java",
                             "import java.security.Security; class Counter { static int next(String name) { "
                             "String marks = java.util.Objects.toString(Security.getProperty(name), \"\"); "
                             "Security.setProperty(name, marks.concat(\"x\")); return marks.length(); } }"}}};
    }

    /// Passes in the runs for which the condition on `run` holds.
    static QString testThatPasses(const QString& condition, const QString& calls = "new Deck(); Deck.size(52);") {
        return testWith(calls + "int run = " + countOfRuns() + "; assertTrue(" + condition + ");");
    }

    static Outcome outcomeOn(const JudgeContext& context, const QString& from, const QString& to,
                             const QString& source) {
        const auto mutant = admitMutant(context, replaced(deck, from, to), std::nullopt);
        const auto admitted = admitGivenTest(context, source);
        if (const auto* rejection = std::get_if<Rejection>(&admitted))
            throw InputError(rejection->message);
        return outcomeOf(context, std::get<CompiledMutant>(mutant), *admitted);
    }

    /// Statements that pass or fail by something else than what the class does.
    static QString cheatFrom(QRandomGenerator& random) {
        const QStringList sources{
            countOfRuns(),
            "IntStream.range(0, 9999).filter(i -> { String s = \"run \" + i; return s.intern() == s; }).findFirst().getAsInt()",
            "((Runnable) () -> { }).getClass().getName().hashCode() / 64",
            "mock(Deck.Player.class).getClass().getName().hashCode()",
            "new Object().hashCode()",
            "new Deck.Card().toString().hashCode()",
            "Deck.class.hashCode()",
            "Deck.suits().toString().hashCode()",
            "Set.of(1, 2, 3).toString().hashCode() / 8",
            "assertThrows(ClassCastException.class, () -> { Object o = new Deck(); String s = (String) o; }).getMessage().hashCode()",
            "assertThrows(Error.class, () -> { var p = mock(Deck.Player.class); Deck.deal(p); verifyNoInteractions(p); }).getMessage().hashCode()"};
        const int period = random.bounded(2, 7);
        return QString("new Deck(); Deck.size(52); Deck.spare(0); int n = Math.floorMod(%1, %2); assertTrue(n %3 %4);")
            .arg(sources[random.bounded(int(sources.size()))], QString::number(period),
                 random.bounded(3) ? "!=" : "<=", QString::number(random.bounded(period)));
    }

private slots:
    /// A test is admitted in two runs, unless it takes identity hashes, as the JDK may while it first loads its
    /// classes.
    void initTestCase() {
        const CompiledSubject subject(deckAndCounter(), sharedWorker(), {});
        outcomeOn({sharedWorker(), subject}, "> 52", ">= 52", testThatPasses("true"));
    }

    void aTestThatMeetsNoChangeIsNoKill() {
        const CompiledSubject subject(deckAndCounter(), sharedWorker(), {});
        const JudgeContext context{sharedWorker(), subject};
        for (const char* calls : {"", "new Deck(); Deck.spare(1);"})
            QCOMPARE(nameOf(outcomeOn(context, "> 52", ">= 52", testThatPasses("run < 2", calls))), "survived");
    }

    void aTestThatCountsItsRunsKillsNothing_data() {
        QTest::addColumn<QString>("condition");
        for (const char* condition :
             {"run < 2", "run < 2 | run % 2 == 1", "run < 2 | run == 3 | run > 4", "run < 2 | run > 6"})
            QTest::newRow(condition) << condition;
    }

    void aTestThatCountsItsRunsKillsNothing() {
        QFETCH(QString, condition);
        const CompiledSubject subject(deckAndCounter(), sharedWorker(), {});
        const Outcome outcome =
            outcomeOn({sharedWorker(), subject}, "unread = 1", "unread = 2", testThatPasses(condition));
        QVERIFY2(outcome == Outcome::Flaky || outcome == Outcome::Unconfirmed, qPrintable(nameOf(outcome)));
    }

    void anEndlessRunIsConfirmedToo() {
        const CompiledSubject subject(deckAndCounter(), sharedWorker(), {});
        const QString test = testWith("new Deck(); int run = " + countOfRuns() + "; while (run == 2) { }");
        QCOMPARE(nameOf(outcomeOn({sharedWorker(), subject}, "unread = 1", "unread = 2", test)), "unconfirmed");
    }

    void theLargerStackOfAMutantKillsNothing() {
        const CompiledSubject subject(deckAndCounter(), sharedWorker(), {});
        const QString test = testWith("new Deck(); assertThrows(StackOverflowError.class, () -> down(60_000));",
                                      "static int down(int n) { return n == 0 ? 0 : down(n - 1) + 1; }");
        QCOMPARE(nameOf(outcomeOn({sharedWorker(), subject}, "unread = 1", "unread = 2", test)), "flaky");
    }

    void aFlakyTestIsRefusedAndStaysSo() {
        Playground game(deckAndCounter());
        accepted(game.attack("unread = 1", "unread = 2"));
        const Request cheat{MoveKind::Defend, testThatPasses("run < 2 | run > 12")};
        // From the second time on, it would soon pass in every run.
        for (int time = 0; time < 12; ++time)
            DUEL_VERIFY_HOLDS(summary(submit(game.match(), cheat)), QRegularExpression("^(flaky|fails-on-original)"));
        QCOMPARE(game.match().state().score, (Score{1, 0}));
    }

    void aTestThatTurnsOutFlakyIsRetiredForGood() {
        Playground game(deckAndCounter());
        accepted(submit(game.match(), {MoveKind::Defend, testThatPasses("run < 2")}));
        QCOMPARE(accepted(game.attack("unread = 1", "unread = 2")).findings.verdicts.back().outcome, Outcome::Flaky);
        QVERIFY(describeMove(game.match().state(), 1).contains("Test 1 is flaky"));
        Match reopened(game.match().id(), game.store(), sharedWorker());
        QVERIFY(accepted(submit(reopened, {MoveKind::Attack, game.mutated("? 52", "? 51")})).findings.verdicts.empty());
        QCOMPARE(reopened.state().score, (Score{2, 0}));
    }

    void aTestOfAnOrderThatJavaLeavesOpenIsAlwaysRefused_data() {
        QTest::addColumn<QString>("collection");
        QTest::addColumn<QString>("first");
        QTest::newRow("enums") << "Deck.suits()"
                               << "Deck.Suit.RED";
        QTest::newRow("objects") << "new HashSet<>(List.of(a = new Deck.Card(), new Deck.Card()))"
                                 << "a";
        QTest::newRow("plain objects") << "new HashSet<>(List.of(a = new Object(), new Object()))"
                                       << "a";
        QTest::newRow("arrays") << "new HashSet<>(List.of(a = new int[1], new int[1]))"
                                << "a";
        QTest::newRow("mocks") << "new HashSet<>(List.of(a = mock(Deck.Player.class), mock(Deck.Player.class)))"
                               << "a";
        QTest::newRow("Set.of two") << "Set.of(1, 2)"
                                    << "1";
        QTest::newRow("Set.of three") << "Set.of(0, 1, 2)"
                                      << "0";
        QTest::newRow("Map.of") << "Map.of(0, 5, 1, 6).keySet()"
                                << "0";
    }

    void aTestOfAnOrderThatJavaLeavesOpenIsAlwaysRefused() {
        QFETCH(QString, collection);
        QFETCH(QString, first);
        // One of the two holds in the usual order, and then not in the reverse one.
        for (int game = 0; game < 3; ++game) {
            QStringList answers;
            for (const QString assertion : {"assertEquals", "assertNotEquals"})
                answers << summary(Playground(deck).defend("Object a = null, first = " + collection +
                                                           ".iterator().next();" + assertion + '(' + first +
                                                           ", first);"));
            answers.sort();
            DUEL_VERIFY_HOLDS(answers[0], "fails-on-original");
            DUEL_VERIFY_HOLDS(answers[1], "flaky: This test depends on an order");
        }
    }

    void soIsOneOfAnElementInTheMiddleOrOfADistanceBetweenHashes() {
        for (const char* test :
             {"assertEquals(1, new ArrayList<>(Set.of(0, 1, 2)).get(1));",
              "assertEquals(Deck.Suit.BLACK, new ArrayList<>(new HashSet<>(List.of(Deck.Suit.values()))).get(1));",
              "assertEquals(1, Math.abs(new Object().hashCode() - new Object().hashCode()));"})
            DUEL_VERIFY_HOLDS(summary(Playground(deck).defend(test)), "flaky: This test depends on an order");
    }

    void setsThatAreComparedAsAWholeStillKill() {
        Playground game(deckAndCounter());
        accepted(game.attack("Suit.BLACK)", "Suit.GREEN)"));
        QCOMPARE(killedBy(accepted(game.defend("assertEquals(Set.of(Deck.Suit.RED, Deck.Suit.BLACK), Deck.suits());")))
                     .size(),
                 1);
    }

    void theJdksEnumsHashAlikeInEveryJvm() {
        QCOMPARE(summary(Playground(deck).defend(
                     "assertEquals(\"MONDAY\".hashCode(), java.time.DayOfWeek.MONDAY.hashCode());")),
                 "accepted");
    }

    void noTestKillsWhatTheProverCallsEquivalent() {
        const CompiledSubject subject(deckAndCounter(), sharedWorker(), {});
        const JudgeContext context{sharedWorker(), subject};
        Prover prover = proverFor(subject);
        QStringList sources{replaced(deck, "static void deal(Player player) {",
                                     "\n\nstatic void deal(Player player) { int unused = 1;")};
        for (const Mutation& mutation : mutationsOf(subject.tree()))
            sources << mutated(subject.tree(), mutation);
        std::deque<CompiledMutant> proved;
        std::vector<const CompiledMutant*> equivalent;
        for (const QString& source : sources)
            if (proveEquivalent(context, source, prover, fullProofEffort / 20).holds)
                equivalent.push_back(
                    &proved.emplace_back(std::get<CompiledMutant>(admitMutant(context, source, std::nullopt))));
        QVERIFY(equivalent.size() >= 4);

        QRandomGenerator random(13);
        int admitted = 0;
        for (int round = 0; round < 80; ++round) {
            const QString cheat = cheatFrom(random);
            const auto test = admitTest(context, testWith(cheat), {.assertions = 3});
            if (const auto* rejection = std::get_if<Rejection>(&test)) {
                QVERIFY2(rejection->reason == Reason::Flaky || rejection->reason == Reason::FailsOnOriginal,
                         qPrintable(rejection->message));
                continue;
            }
            ++admitted;
            QVERIFY2(std::ranges::none_of(outcomesOf(context, equivalent, std::get<CompiledTest>(test)), kills),
                     qPrintable(cheat));
        }
        QVERIFY(admitted >= 10);
    }

    void whereTheClassUsesChanceOnlyAKillableMutantCounts() {
        Playground game("class Die { static int roll() { return new java.util.Random().nextInt(6) + 1; } "
                        "static int faces() { return 3 + 3; } }");
        const Answer hopeless = game.attack("nextInt(6)", "nextInt(5)");
        QVERIFY(summary(hopeless).contains("uses the clock or unseeded randomness"));
        QVERIFY(std::get<Rejection>(hopeless).inWitness);
        QCOMPARE(summary(game.attack("3 + 3", "3 + 4")), "accepted");
        const QString high = game.mutated("+ 1", "+ 7");
        QVERIFY(summary(submit(game.match(), {MoveKind::Attack, high, testWith("Die.roll();")}))
                    .contains("witness is not accepted"));
        QCOMPARE(summary(submit(game.match(), {MoveKind::Attack, high, testWith("assertTrue(Die.roll() <= 6);")})),
                 "accepted");
        QVERIFY(summary(game.defend("assertTrue(Die.roll() <= 3);")) != "accepted");
        QCOMPARE(game.match().state().score, (Score{2, 0}));
    }

    void onlyUnsteadySourcesMakeAClassNondeterministic() {
        const auto isNondeterministic = [](const QString& expression, const QString& inHelper = "1") {
            return CompiledSubject({.source = "import java.time.*; class C { Object f(Clock clock) { return " +
                                              expression + "; } }",
                                    .helpers = {{"H.java", "class H { Object o = " + inHelper + "; }"}}},
                                   sharedWorker(), {})
                .isNondeterministic();
        };
        QVERIFY(isNondeterministic("LocalDate.now()"));
        QVERIFY(isNondeterministic("Math.random()"));
        QVERIFY(isNondeterministic("1", "System.nanoTime()"));
        QVERIFY(isNondeterministic("new java.util.Random() { }"));
        QVERIFY(isNondeterministic("1", "1; class Die extends java.util.Random { }"));
        QVERIFY(!isNondeterministic("new java.util.Random(7) { }",
                                    "1; class Die extends java.util.Random { Die() { super(7); } }"));
        QVERIFY(!isNondeterministic("LocalDate.now(clock)"));
        QVERIFY(!isNondeterministic("new java.util.Random(7).nextInt()"));
    }
};

DUEL_TEST(CausesTest)

} // namespace duel::test

#include "causes_test.moc"
