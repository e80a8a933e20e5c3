#include "engine/game/wording.h"
#include "engine/mutation/mutation.h"
#include "tests/support/playground.h"
#include "tests/support/suite.h"

#include <QTest>

namespace duel::test {

class CheapWinsTest : public QObject {
    Q_OBJECT

    const QString source = R"(import java.util.*;
public class C {
    static final int ADULT = 18;
    int paid;
    private String name = "";
    int fare(int age) {
        int price = 250;
        paid += price;
        if (age < ADULT)
            return price / 2;
        return price;
    }
    String greet(String s) {
        name = s;
        return "Hello " + s.trim();
    }
    C next() { return this; }
    void show(int age) { say(age); }
    private void say(int age) { System.out.println(age); }
    long total() {
        return paid;
    }
})";

    static QString repeated(const QString& pattern, int times, const QString& separator) {
        QStringList parts;
        for (int number = 1; number <= times; ++number)
            parts << pattern.arg(number);
        return parts.join(separator);
    }

private slots:
    void anAddedConstantIsOrdinary_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* from, const char* to, const char* expected = "accepted") {
            QTest::newRow(to) << from << to << expected;
        };
        const char* secret = "a constant that a mutant adds must be in the class";
        row("age < ADULT", "age + 0 / (age - 73519) < ADULT", secret);
        row("age < ADULT", "age * Integer.signum(age ^ 73519) < ADULT", secret);
        row("s.trim()", "s.replace(\"xq7z\", \"\").trim()", secret);
        row("price / 2", "price / Integer.signum(age ^ 73519)", secret);
        row("price / 2", "price / (age - '\\u7351')", secret);
        row("price / 2", "price / 2 + 0 / (age - Character.MIN_HIGH_SURROGATE)", secret);
        row("price / 2", "price / (age - 9 * 9 * 9 * 9)", "at most 2 constants");
        row("= 250", "= 73519");
        row("= 250", "= -251");
        row("ADULT = 18", "ADULT = 21");
        row("age < ADULT", "age <= 21");
        row("age < ADULT", "age < ADULT - 1");
        row("price / 2", "price * 3 / 4");
        row("price / 2", "price / 100");
        row("price / 2", "(int) (price * 0.5 + 1)");
        row("return price;", "return price + 250;");
        row("return price;", "return Integer.MAX_VALUE;");
        row("\"Hello \"", "\"Good day, \"");
        row("s.trim()", "s.trim() + \"!\"");
        row("s.trim()", "s.replace(\" \", \"\")");
    }

    void anAddedConstantIsOrdinary() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, expected);
        const QString answer = summary(Playground(source, {}).attack(from, to));
        QVERIFY2(answer.contains(expected), qPrintable(answer));
    }

    void aTestChecksFourResults_data() {
        QTest::addColumn<QString>("statements");
        QTest::addColumn<int>("refusedAt");
        const auto row = [](const char* name, const QString& code, int results = 0) {
            QTest::newRow(name) << "C c = new C(); " + code << results;
        };
        const QString capture =
            "var out = new java.io.ByteArrayOutputStream(); System.setOut(new java.io.PrintStream(out));";
        row("a list", "assertNotNull(java.util.List.of(" + repeated("c.fare(%1)", 23, ", ") + "));", 23);
        row("a text", "assertNotNull(\"\" + " + repeated("c.fare(%1)", 5, " + ") + ");", 5);
        row("variables",
            repeated("int v%1 = c.fare(%1);", 5, " ") + "assertTrue(" + repeated("v%1", 5, " + ") + " > 0);", 5);
        row("a sum", "int sum = 0; " + repeated("sum += c.fare(%1);", 6, " ") + "assertTrue(sum > 0);", 6);
        row("an array", "int[] all = new int[9]; " + repeated("all[%1] = c.fare(%1);", 6, " ") + "assertNotNull(all);",
            6);
        row("a stream", "assertTrue(java.util.stream.IntStream.range(0, 20).map(c::fare).sum() > 0);", 20);
        row("a field", "int sum = 0; " + repeated("c.fare(%1); sum += c.paid;", 5, " ") + "assertTrue(sum > 0);", 5);
        row("exceptions", repeated("try { c.fare(%1); } catch (Error e) { }", 5, " ") + "assertNotNull(c);", 5);
        row("printing", capture + repeated("c.show(%1);", 5, " ") + "assertNotNull(out.toString());", 5);
        row("four", "assertEquals(c.fare(1), c.fare(2)); assertEquals(c.fare(20), c.fare(21));");
        row("a long set-up", repeated("c.fare(%1);", 20, " ") + "assertEquals(5000, c.total());");
        row("a chain", "assertEquals(0, c.next().next().next().next().next().total());");
        row("results given back",
            repeated("int v%1 = c.fare(%1); c.fare(v%1);", 6, " ") + "assertTrue(c.total() > 0);");
        row("printing in the set-up",
            repeated("c.show(%1);", 6, " ") + capture + "c.show(1); assertNotNull(out.toString());");
    }

    void aTestChecksFourResults() {
        QFETCH(QString, statements);
        QFETCH(int, refusedAt);
        const QString answer = summary(Playground(source, {}).defend(statements));
        QVERIFY2(answer.contains(refusedAt == 0 ? "accepted" : QString("and this one checks %1.").arg(refusedAt)),
                 qPrintable(answer));
    }

    void puzzlesKeepTheirSolutions() {
        const Options puzzle{.mode = Mode::AttackerPuzzle};
        QVERIFY(!puzzle.limitsInPlay().results);
        const CompiledSubject subject({.source = source}, sharedWorker(), {});
        QVERIFY(admitMutant({sharedWorker(), subject}, replaced(source, "price / 2", "price / 2 + 73519"), puzzle));
    }

    void anEditThatChangesNoBytecodeMarksNothing_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::newRow("this") << "paid += price"
                              << "this.paid += price";
        QTest::newRow("a cast") << "paid += price"
                                << "paid += (int) price";
        QTest::newRow("a cast in another method") << "return paid;"
                                                  << "return (long) (paid);";
        QTest::newRow("a qualifier") << "< ADULT"
                                     << "< C.ADULT";
        QTest::newRow("a folded constant") << "= 250"
                                           << "= 250 * 1";
        QTest::newRow("a renamed local") << "price"
                                         << "cost";
    }

    void anEditThatChangesNoBytecodeMarksNothing() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        Playground game(source, {});
        accepted(game.defend("C c = new C(); assertEquals(250, c.fare(30)); assertEquals(250, c.total());"));
        const Move move = accepted(
            submit(game.match(), {MoveKind::Attack, game.mutated("price / 2", "price * 2").replace(from, to)}));
        QCOMPARE(move.findings.lines, Lines{10});
        QCOMPARE(game.match().state().score.attacker, 1);
    }

    void twoRealEditsMarkBothLines() {
        Playground game(source, {});
        const QString mutant = game.mutated("price / 2", "price * 2")
                                   .replace("name = s;", "name = \"\";")
                                   .replace("paid +=", "this.paid +=");
        QCOMPARE(accepted(submit(game.match(), {MoveKind::Attack, mutant})).findings.lines, Lines({10, 14}));
    }

    void aRefusalSaysOnceWhyItsRuleExists() {
        const QString answer =
            summary(Playground(source, {}).defend("if (true) { }\nfor (;;) { break; }\nassertTrue(true);"));
        QCOMPARE(answer.count("A test has no loops"), 2);
        QCOMPARE(answer.count("Why: "), 1);
    }

    void aKillSaysWhatTheTestSawToThoseWhoMayReadIt() {
        Playground game(source, {.mode = Mode::HotSeat});
        accepted(game.attack("price / 2", "price / 5"));
        accepted(game.defend("assertEquals(125, new C().fare(3));"));
        const GameState stored = game.store().load(game.match().id()).game.state();
        QVERIFY(describeMove(viewFor(stored, Side::Defender), 1).endsWith("On mutant 1: expected 125, got 50."));
        QVERIFY(!describeMove(viewFor(stored, Side::Attacker), 1).contains("125"));
    }

    void aChangeWithAnotherValueHasTheKindOfItsOperator() {
        const CompiledSubject subject({.source = source}, sharedWorker(), {});
        const auto kindOf = [&](const QString& from, const QString& to) {
            const Operator* op = operatorBehind(subject.tree(), replaced(source, from, to));
            return QString(op ? op->id : "none");
        };
        QCOMPARE(kindOf("= 250", "= 300"), "number");
        QCOMPARE(kindOf("price / 2", "price % 2"), "arithmetic");
        QCOMPARE(kindOf("return price;", "return price + 1;"), "off-by-one");
        QCOMPARE(kindOf("Hello", "Hi"), "string");
        QCOMPARE(kindOf("return price;", "return Math.max(age, 2) * price;"), "none");
    }

    void aFailureNamesTheTestsOwnFile() {
        const QString answer = summary(
            Playground(source, {})
                .defend("Runnable r = org.mockito.Mockito.mock(Runnable.class); org.mockito.Mockito.verify(r).run();"));
        QVERIFY2(answer.contains("Test.java:3") && !answer.contains("0.java"), qPrintable(answer));
    }
};

DUEL_TEST(CheapWinsTest)

} // namespace duel::test

#include "cheap_wins_test.moc"
