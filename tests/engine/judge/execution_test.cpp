#include "engine/game/wording.h"
#include "tests/support/playground.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace duel;
using namespace duel::test;

/// Which tests execute a mutant, which lines a mutant is on, and which lines a test reaches.
class ExecutionTest : public QObject {
    Q_OBJECT

    const QString source = R"(class C {
    static final int LIMIT = 5; int count; int base = 7; // größe 😀
    C() { this(check(1)); }
    C(int n) { check(n); }
    static int check(int n) { return 10 / n; }
    int f(int n) {
        if (n > LIMIT) return 1; count++;
        if (n < 0) {
            count += 10 / (n + 1);
        }
        return switch (n) {
            case 1 -> 20;
            default -> base
                + 30;
        };
    }
    void g(int n) {
        switch (n) { case 1: count = 1; case 2: count = 2; break; default: }
        Runnable later = () -> { count = 40; };
    }
    enum Size { S(1), L(2); Size(int n) { } }
})";

private slots:
    void executes_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("reaching");
        QTest::addColumn<QString>("missing");
        const auto row = [](const char* name, const QString& from, const QString& to, const QString& lines,
                            const QString& reaching, const QString& missing) {
            QTest::newRow(name) << from << to << lines << reaching << missing;
        };
        row("the first of two statements on a line", "return 1;", "return 2;", "7", "new C().f(6);", "new C().f(5);");
        row("the second", "count++", "count--", "7", "new C().f(5);", "new C().f(6);");
        row("a condition", "n > LIMIT", "n >= LIMIT", "7", "new C().f(0);", "new C();");
        row("a statement that throws", "+= 10", "+= 11", "9",
            "assertThrows(ArithmeticException.class, () -> new C().f(-1));", "new C().f(0);");
        row("a statement on several lines", "+ 30", "+ 31", "14", "new C().f(0);", "new C().f(6);");
        row("an arm belongs to its statement", "-> 20", "-> 21", "12", "new C().f(0);", "new C().f(6);");
        row("a removed statement", "count += 10 / (n + 1);", "", "9", "new C().f(-2);", "new C().f(0);");
        row("an insertion before a statement", "count++;", "base++; count++;", "7", "new C().f(0);", "new C().f(6);");
        row("an insertion at the end of a block", "(n + 1);", "(n + 1); base++;", "9", "new C().f(-2);",
            "assertThrows(ArithmeticException.class, () -> new C().f(-1));");
        row("an insertion that needs braces", "return 1;", "{ base++; return 1; }", "7", "new C().f(6);",
            "new C().f(5);");
        row("an insertion in an empty case", "default: }", "default: base++; }", "18", "new C().g(3);",
            "new C().g(1);");
        row("an added break", "count = 1;", "count = 1; break;", "18", "new C().g(1);", "new C().g(2);");
        row("a statement in a lambda", "40", "41", "19", "", "new C().g(1);");
        row("a field's initialiser", "= 7", "= 8", "2", "new C();", "C.check(1);");
        row("an added initialiser", "int count;", "int count = 1;", "2", "new C();", "C.check(1);");
        row("a constant", "= 5", "= 6", "2", "", "new C().f(0);");
        row("a call of another constructor", "check(1)", "check(2)", "3", "new C();", "new C(1);");
        row("an enum constant", "L(2)", "L(3)", "21", "C.Size.values();", "new C();");
        row("two places", "return 1; count++;\n        if (n < 0)", "return 2; count++;\n        if (n < 1)", "7–8",
            "new C().f(6);", "new C();");
        row("brackets are no change", "return 1; count++;\n        if (n < 0)",
            "return 2; count++;\n        if ((n) < (0))", "7", "new C().f(6);", "new C().f(0);");
    }

    void executes() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, lines);
        QFETCH(QString, reaching);
        QFETCH(QString, missing);
        Playground game(source);
        QCOMPARE(describeLines(accepted(game.attack(from, to)).findings.lines), lines);
        QVERIFY(!accepted(game.defend(missing)).findings.verdicts.at(0).executed);
        if (!reaching.isEmpty())
            QVERIFY(accepted(game.defend(reaching)).findings.verdicts.at(0).executed);
    }

    void coverage() {
        Playground game(source);
        const auto lines = [&](const QString& test) {
            return describeLines(accepted(game.defend(test)).findings.lines);
        };
        QCOMPARE(lines(""), "");
        QCOMPARE(lines("new C().f(1);"), "2–5, 7–8, 11–12");
        QCOMPARE(lines("new C(1).f(0);"), "2, 4–5, 7–8, 11, 13–14");
        QCOMPARE(lines("assertThrows(ArithmeticException.class, () -> new C(1).f(-1));"), "2, 4–5, 7–9");
    }

    /// Probes go into the source, so every shape of statement and member must still compile and behave with them.
    void probesFitEveryConstruct() {
        Playground game(R"(import java.util.*; import java.util.function.*;
public class C extends ArrayList<String> {
    static final boolean ALWAYS = 1 < 2;
    @SuppressWarnings("all") private int a = 1, b[] = {2}, c;
    final int fixed = 3;
    static long total; static { total = 1; } { a++; }
    interface I { List<String> NAMES = List.of("x"); int K = 1; default int d() { return NAMES.size(); } }
    @interface Note { int[] ALL = {1}; String value() default ""; }
    enum Empty { } enum Plain { A, B } enum Comma { A, } enum Body { A { int f() { return 1; } }; int f() { return 0; } }
    record R(int x, String... rest) { static int made = 0; R { if (x < 0) throw new Error(); } R() { this(1); } }
    class Inner { Inner() { super(); } } class Deeper extends Inner { Deeper(C c) { c.super(); } }
    public C() { super(List.of(new String("a"))); }
    int loops(int n) {
        outer: for (int i = 0, j = 1; i < n; i++, j++) inner: while (true) { if (j > 1) continue outer; else break inner; }
        do n--; while (n > 5);
        do { if (n > 9) continue; n++; } while (false);
        for (var each : this) ;
        block: { if (n > 3) break block; n++; }
        while (ALWAYS) { if (n++ > 7) return n; }
    }
    int jumps(Object o, int n) {
        final var kept = n; int unset; int x = 1, y = 2;
        if (!(o instanceof String s)) return -1;
        if (n > 0) if (n > 1) unset = 1; else unset = 2; else { unset = 3; }
        switch (n) { case fixed -> n++; case 4 -> { n--; } case 5 -> throw new Error(); default -> { } }
        switch (n) { case 1: int z; case 2: case 3: { break; } default: z = 1; }
        switch (n) { }
        n += switch (n) { case 0: case 1: yield 1; default: { yield 2; } } + switch (n) { case 0 -> (byte) 1; default -> { yield 0; } };
        try (var in = new java.io.StringReader("")) { synchronized (this) { assert kept == n || true : "no"; } } finally { n++; }
        IntSupplier first = () -> { return kept; }; Runnable none = () -> { }; Supplier<Object> fails = () -> { throw new Error(); };
        class Local { int v = kept; } Object anonymous = new Object() { int w = 1; };
        for (;;) try { break; } finally { return s.length() + unset + new Local().v + x + y; }
    }
    int ends(int n) { try { return 1; } catch (Error e) { throw e; } }
    int ends(long n) { switch ((int) n) { case 1: return 1; default: return 2; } }
    public static int all() {
        C c = new C();
        return c.loops(3) + c.jumps("ab", 1) + c.ends(1) + c.ends(2L) + new I() { }.d() + Body.A.f() + new R().x() + c.a + (c.new Deeper(c) == null ? 0 : 1);
    }
})");
        const Move move = accepted(game.defend("assertEquals(26, C.all());"));
        QCOMPARE(describeLines(move.findings.lines), "4–7, 9–12, 14–19, 22–32, 34–35, 37–38");
    }
};

DUEL_TEST(ExecutionTest)
#include "execution_test.moc"
