#include "engine/judge/survival.h"
#include "engine/referee/referee.h"
#include "tests/support/playground.h"
#include "tests/support/suite.h"
#include "tests/support/test_folder.h"

#include <QTest>

namespace duel::test {

/// What a class prints and reads is part of what a test observes.
class StreamsTest : public QObject {
    Q_OBJECT

    static constexpr auto kiosk = R"(import java.util.*;
        public class Kiosk {
            private static final Scanner KEYS = new Scanner(System.in);
            public static void greet(String name) { System.out.println("Hello, " + name); }
            public static void warn(int n) { if (n > 9) System.err.printf("%d is too many%n", n); }
            public static void cap(int n) { int shown = n > 5 ? 5 : n; System.out.println(shown); }
            public static void keep() { java.io.PrintStream first = System.out; first.print(1); first.print(2); }
            public static void main(String[] arguments) {
                int total = 0;
                while (true) {
                    String order = KEYS.next();
                    if (order.equals("quit")) break;
                    if (order.equals("tea")) total += 3 * KEYS.nextInt();
                }
                System.out.println(total >= 120 ? "Big order: " + total : "Total: " + total);
            }
        })";

    static constexpr auto capture =
        "var out = new java.io.ByteArrayOutputStream(); System.setOut(new java.io.PrintStream(out));";

    CompiledSubject subject_{{.source = kiosk}, sharedWorker(), {}};
    JudgeContext context_{sharedWorker(), subject_};

private slots:
    void aTestCapturesOutputAndGivesInput() {
        Playground game(kiosk);
        accepted(game.attack("3 *", "4 *"));
        const Move move = accepted(
            game.defend(capture + QString(R"(System.setIn(new java.io.ByteArrayInputStream("tea 2 quit".getBytes()));
            Kiosk.main(null); assertEquals("Total: 6\n", out.toString());)")));
        QCOMPARE(killedBy(move).size(), 1);
    }

    void tryShowsWhatWasPrintedOnFreshStreams() {
        Playground game(kiosk);
        accepted(game.defend(capture + QString("System.setIn(new java.io.ByteArrayInputStream(new byte[9]));")));
        const auto trial = game.match().tryOut(
            {MoveKind::Defend, testWith(R"(System.out.println(System.in.read()); Kiosk.greet("é");)")});
        QCOMPARE(std::get<Trial>(trial).output, "-1\nHello, é\n");
    }

    void theRefereeWritesATestOfTheStreams_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("shown");
        QTest::newRow("output") << "Hello, "
                                << "Hello "
                                << R"(assertEquals("Hello, a\n", out.toString());)";
        QTest::newRow("errors") << "n > 9"
                                << "n >= 9"
                                << R"(assertEquals("", err.toString());)";
        QTest::newRow("the other stream") << "System.err"
                                          << "System.out"
                                          << "out.toString()";
        QTest::newRow("input") << "3 *"
                               << "4 *"
                               << "System.setIn(";
        QTest::newRow("a boundary behind input") << ">= 120"
                                                 << "> 120"
                                                 << "Big order: 120";
    }

    void theRefereeWritesATestOfTheStreams() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, shown);
        const Decision decision = referee(context_, replaced(kiosk, from, to));
        QVERIFY2(decision.ruling == Ruling::Different, qPrintable(decision.reason));
        DUEL_VERIFY_HOLDS(decision.test, shown);
    }

    void anIdentityHashInAMessageHidesNoDifference() {
        const QString source =
            R"(class Bell { static void ring() { System.out.print(41); throw new IllegalStateException("" + new Bell()); } })";
        const CompiledSubject subject({.source = source}, sharedWorker(), {});
        const Decision decision = referee({sharedWorker(), subject}, replaced(source, "41", "42"));
        DUEL_VERIFY_HOLDS(decision.test, R"(assertEquals("41", out.toString());)");
        DUEL_VERIFY_HOLDS(referee({sharedWorker(), subject}, replaced(source, "throw ", "")).test, "assertThrows(");
    }

    void theProverComparesWhatIsPrintedAndWhere() {
        Prover prover = proverFor(subject_);
        const auto isProved = [&](const char* from, const char* to) {
            return proveEquivalent(context_, replaced(kiosk, from, to), prover).holds;
        };
        QVERIFY(isProved("n > 5", "n >= 5"));
        QVERIFY(!isProved("println(shown)", "println(n)"));
        QVERIFY(!isProved("System.err", "System.out"));
        // The stream that gets the first number may put another in its own place.
        QVERIFY(!isProved("first.print(2)", "System.out.print(2)"));
    }

    void theCoachSaysThatTheOutputDiffers() {
        const auto mutant =
            std::get<CompiledMutant>(admitMutant(context_, replaced(kiosk, "Hello", "Hi"), std::nullopt));
        for (const QString& before : {QString(), QString(capture)}) {
            const auto test = std::get<CompiledTest>(admitTest(context_, testWith(before + "Kiosk.greet(\"a\");"), {}));
            SurvivalAnalysis analysis(context_);
            analysis.add(test, "1");
            DUEL_VERIFY_HOLDS(analysis.explain(mutant).explanation, "already prints something else");
        }
    }
};

DUEL_TEST(StreamsTest)

} // namespace duel::test

#include "streams_test.moc"
