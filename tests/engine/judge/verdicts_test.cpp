#include "tests/support/playground.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace duel;
using namespace duel::test;

/// Each row has broken another mutation tool.
class VerdictsTest : public QObject {
    Q_OBJECT

    static QString outcomeOfLast(const Answer& answer) {
        return nameOf(accepted(answer).findings.verdicts.back().outcome);
    }

private slots:
    void verdict_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("test");
        QTest::addColumn<QString>("outcome");
        const auto row = [](const char* name, const QString& source, const QString& from, const QString& to,
                            const QString& test, const QString& outcome) {
            QTest::newRow(name) << source << from << to << (test.contains("class ") ? test : testWith(test)) << outcome;
        };

        const QString constant = "class C { static final int MAX = 10; static int max() { return MAX; } }";
        row("a constant, read by the test", constant, "10", "11", "assertEquals(10, C.MAX);", "failed");
        row("a constant, on both sides", constant, "10", "11", "assertEquals(C.MAX, C.max());", "survived");
        row("a constant that no longer fits", constant, "10", "1000", "byte b = C.MAX;", "does-not-compile");
        row("a constant that is one no more", constant, "10", "Math.abs(11)", "assertEquals(10, C.MAX);", "failed");
        row("a private constant",
            "class C { private static final int MAX = 10, TWICE = 2 * MAX; static int f() { return TWICE; } }", "10",
            "11", "assertEquals(20, C.f());", "failed");
        row("a constant in a case",
            "class C { static final int K = 1; static int f(int n) { switch (n) { case K: return 1; } return 0; } }",
            "K = 1", "K = 2", "assertEquals(1, C.f(1));", "failed");
        row("an inherited constant", "class C { interface I { int N = 3; } static class D implements I { } }", "3", "4",
            "assertEquals(3, C.D.N);", "failed");
        row("reading a constant initialises nothing",
            "class C { static final int N = 1; static int[] t = new int[N]; }", "= 1", "= -1",
            "assertNotEquals(0, C.N);", "survived");
        row("a constant string that is joined", R"(class C { static final String S = "a"; })", "\"a\"", "\"b\"",
            R"(assertSame(C.S + "x", C.S + "x");)", "survived");
        row("an arm that decides the type of its switch",
            "class C { static String f(int n) { return \"\" + switch (n) { case 1: yield 5; default: yield 10; }; } }",
            "10", "10.0", "assertEquals(\"5\", C.f(1));", "failed");
        row("a branch that decides where a pattern binds",
            "class C { static String s = \"field\"; static String f(Object o) { if (!(o instanceof String s)) { return null; } return s; } }",
            "return null;", "o = null;", "assertEquals(\"a\", C.f(\"a\"));", "failed");
        row("a variable that cases share",
            "class C { static Object f(int n) { switch (n) { case 0: int v; default: v = 1; return v; } } }", "int v",
            "long v", "assertEquals(1, C.f(1));", "failed");
        row("a string constant", R"(class C { static final String S = "a"; })", "\"a\"", "\"b\"",
            R"(assertEquals("a", C.S);)", "failed");
        row("a field made static", "class C { int n = 1; }", "int", "static int", "assertEquals(1, new C().n);",
            "survived");
        row("a static initialiser", "class C { static int[] t = new int[2]; static { t[1] = 5; } }", "5", "6",
            "assertEquals(5, C.t[1]);", "failed");
        row("a static initialiser that throws", "class C { static int[] t = new int[2]; static { t[1] = 5; } }", "t[1]",
            "t[2]", "assertNotNull(C.t);", "failed");
        row("static state", "class C { static int n; static int next() { return ++n; } static int f() { return 1; } }",
            "return 1", "return 2", "assertEquals(1, C.next());", "survived");

        const QString sum =
            "class C { static int sum(int n) { int s = 0; for (int i = 0; i < n; i++) s += i; return s; } }";
        const QString sumTest = "assertEquals(6, C.sum(4));";
        row("an endless loop", sum, "i++", "", sumTest, "never-ended");
        row("an endless loop that the test catches", sum, "i++", "", "try { C.sum(4); } catch (Throwable t) { }",
            "never-ended");
        row("an endless loop inside catch (Throwable)", sum, "s += i;",
            "while (true) try { while (n > 0) s++; } catch (Throwable t) { continue; }", sumTest, "never-ended");
        row("an endless loop in finally", sum, "s += i;",
            "try { for (;;) s++; } finally { synchronized (C.class) { while (n > 0) s++; } }", sumTest, "never-ended");
        row("an endless stream", sum, "return s", "return java.util.stream.IntStream.iterate(0, x -> x).sum()", sumTest,
            "never-ended");
        row("a string that grows for ever", sum, "return s;", R"(String t = ""; while (n > 0) t += "ab"; return s;)",
            sumTest, "never-ended");
        row("a long loop that ends", sum, "return s;", "for (int k = 0; k < 900_000; k++) n++; return s;", sumTest,
            "survived");
        row("a test that needs many steps", sum, "s = 0", "s = n - n", "C.sum(5_000_000);", "survived");
        row("endless recursion", sum, "return s", "return sum(n)", sumTest, "failed");
        row("a huge allocation", sum, "return s", "return s + new long[Integer.MAX_VALUE - 8].length * 0", sumTest,
            "out-of-memory");
        row("a full heap",
            "import java.util.*; class C { static List<long[]> all = new ArrayList<>(); static int f(int n) { return 1; } }",
            "return 1;", "while (n > 0) all.add(new long[1 << 20]); return 1;", "assertEquals(1, C.f(1));",
            "out-of-memory");
        row("a large allocation that fits", sum, "return s", "return s + (new byte[60_000_000])[0]", sumTest,
            "survived");

        const QString one = "public class C { public C() { } public static int f() { return 1; } }";
        const QString check = "static void check() { org.junit.Assert.assertEquals(1, C.f()); }";
        row("a failure in @BeforeAll", one, "1", "2", testWith("", "@BeforeAll " + check), "failed");
        row("a failure in @AfterAll", one, "1", "2", testWith("", "@AfterAll " + check), "failed");
        row("a failure in the constructor", one, "1", "2", testWith("", "MyTest() { assertEquals(1, C.f()); }"),
            "failed");
        row("a failure in @BeforeClass", one, "1", "2",
            "public class T { @org.junit.Test public void t() { } @org.junit.BeforeClass public " + check + "}",
            "failed");
        row("a failed assumption", one, "1", "2", "Assumptions.assumeTrue(C.f() == 1);", "skipped");
        row("JUnit 4 with a timeout and Hamcrest", one, "1", "2",
            "import static org.hamcrest.MatcherAssert.*; import static org.hamcrest.Matchers.*; public class T { "
            "@org.junit.Test(timeout = 1) public void t() { assertThat(C.f(), is(1)); } }",
            "failed");
        row("JUnit 4 expects an exception", "class C { static int f(int n) { return 1 / n; } }", "/", "*",
            "public class T { @org.junit.Test(expected = ArithmeticException.class) public void t() { C.f(0); } }",
            "failed");
        row("AssertJ", one, "1", "2", "assertThat(C.f()).isEqualTo(1);", "failed");
        row("Java's assert", one, "1", "2", "assert C.f() == 1;", "failed");

        const QString printing = R"(class C { static int f(int n) { System.out.println("{}"); return n; } })";
        row("a flood of output", printing, "return n;",
            R"(for (int i = 0; i < 200_000; i++) System.out.println("not a reply"); return n;)",
            "assertEquals(1, C.f(1));", "survived");
        row("an exit", "class C { static void f(int n) { if (n < 0) System.exit(1); } }", "<", ">",
            "try { C.f(1); } catch (Throwable t) { }", "failed");
        row("a changed locale is put back",
            R"(import java.util.*; class C { static String f(int n) { String s = "i".toUpperCase(); Locale.setDefault(new Locale("tr")); return s + n; } })",
            "s + n", "s + -(-n)", R"(assertEquals("I1", C.f(1));)", "survived");

        const QString shapes =
            "sealed interface C { record Square(int side) implements C { } enum Dot implements C { ONE } "
            "static int area(C c) { return c instanceof Square s ? s.side() * s.side() : switch ((Dot) c) { case ONE -> 0; }; } }";
        row("records and sealed types", shapes, "* s.side()", "+ s.side()", "assertEquals(9, C.area(new C.Square(3)));",
            "failed");
        row("a switch expression", shapes, "-> 0", "-> 1", "assertEquals(0, C.area(C.Dot.ONE));", "failed");
        row("generics",
            "import java.util.*; class C<T extends Comparable<T>> { T best(List<? extends T> all) { return Collections.max(all); } }",
            "max", "min", "assertEquals(3, new C<Integer>().best(List.of(1, 3)));", "failed");
        row("text that is not ASCII", "class C { static String größe(int n) { return \"😀é\" + (n + 1); } }", "n + 1",
            "n - 1", "assertEquals(\"😀é2\", C.größe(1));", "failed");
        row("a message that would name a local", "class C { static int f(String s) { return s.length(); } }",
            "return s.", "String t = s; return t.",
            "assertNull(assertThrows(NullPointerException.class, () -> C.f(null)).getMessage());", "survived");

        const QString shop =
            "class C { interface Bank { int pay(int n); } static class Log { int add(Bank b) { return -1; } } "
            "static int buy(Bank bank, Log log) { bank.pay(5); return log.add(bank); } }";
        const QString mocks =
            "C.Bank bank = mock(C.Bank.class); C.Log log = mock(C.Log.class); when(log.add(bank)).thenReturn(7);"
            "assertEquals(7, C.buy(bank, log)); verify(bank).pay(5);";
        row("mocks of package-private types", shop, "pay(5)", "pay(6)", mocks, "failed");
        row("a mocked method is not run", shop, "-1", "-2", mocks, "survived");
    }

    /// The order of arrival must not matter.
    void verdict() {
        QFETCH(QString, source);
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, test);
        QFETCH(QString, outcome);
        Playground mutantFirst(source);
        accepted(mutantFirst.attack(from, to));
        QCOMPARE(outcomeOfLast(submit(mutantFirst.match(), {MoveKind::Defend, test})), outcome);
        Playground testFirst(source);
        accepted(submit(testFirst.match(), {MoveKind::Defend, test}));
        QCOMPARE(outcomeOfLast(testFirst.attack(from, to)), outcome);
    }

    void testsOfOneNameAreRecompiledTogether() {
        Playground game("class C { static final int MAX = 10; static int max() { return MAX; } }");
        for (const char* test :
             {"assertEquals(C.MAX, C.max());", "C.max();", "assertTrue(C.MAX < 12);", "byte b = C.MAX;"})
            accepted(game.defend(test));
        QCOMPARE(killedBy(accepted(game.attack("10", "11"))).size(), 0);
        QCOMPARE(accepted(game.attack("10", "12")).findings.verdicts.back().test, TestId{3});
        const Move tooSmall = accepted(game.attack("10", "-1000"));
        QCOMPARE(tooSmall.findings.verdicts.size(), 4);
        QCOMPARE(tooSmall.findings.verdicts.back().outcome, Outcome::DoesNotCompile);
    }

    void helpersAreRecompiledAgainstAChangedConstant() {
        Playground game(Subject{
            .source = "package a; public class C { public static final int N = 1; int f() { return b.H.g(); } }",
            .helpers = {
                {"b/H.java",
                 "package b; public class H { public static final int M = a.C.N * 2; public static int g() { return a.C.N; } }"}}});
        accepted(game.attack("= 1", "= 2"));
        const auto defend = [&](const QString& body) {
            return submit(game.match(), {MoveKind::Defend, "package a; " + testWith(body)});
        };
        QCOMPARE(outcomeOfLast(defend("assertEquals(b.H.M, 2 * new C().f());")), "survived");
        QCOMPARE(outcomeOfLast(defend("assertEquals(1, new C().f());")), "failed");
    }

    void aWaitInsideTheJdkIsEndedByTheClock() {
        Playground game("class C { static void f(long n) throws Exception { Thread.sleep(n * 0); } }");
        accepted(game.attack("* 0", "* 1000"));
        QCOMPARE(outcomeOfLast(game.defend("C.f(1000);")), "never-ended");
    }

    void aTestThatPassesOnlyOnceIsFlaky() {
        // The JDK's own static state outlives a run.
        Playground game(R"(class C { static boolean first() { var names = java.security.Security.getProperty("seen");
                           java.security.Security.setProperty("seen", "yes"); return names == null; } })");
        QVERIFY(summary(game.defend("assertTrue(C.first());")).startsWith("flaky"));
    }
};

DUEL_TEST(VerdictsTest)
#include "verdicts_test.moc"
