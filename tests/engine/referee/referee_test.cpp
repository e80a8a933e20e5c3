#include "engine/referee/referee.h"
#include "tests/support/playground.h"
#include "tests/support/suite.h"
#include "tests/support/test_folder.h"

#include <QTest>

using namespace duel;
using namespace duel::test;

class RefereeTest : public QObject {
    Q_OBJECT

    static Decision decide(const QString& source, const QString& from, const QString& to, quint64 seed = 0) {
        const CompiledSubject subject({.source = source}, sharedWorker(), {});
        return referee({sharedWorker(), subject}, replaced(source, from, to), {seed});
    }

    /// `shown` must be in the written test.
    static void row(const char* name, const QString& members, const QString& from, const QString& to,
                    const QString& shown = {}) {
        QTest::newRow(name) << "package a; import java.util.*; import java.util.function.*; public class C { " +
                                   members + " }"
                            << from << to << shown;
    }

    static void valueRows() {
        row("only a string's identity", "static String f(String s) { return s; }", "return s",
            "return s == null ? s : new String(s)", "assertSame(");
        row("only the identity of an element", "static List<String> f(String s) { return List.of(new String(s)); }",
            "new String(s)", "s.toString()", "assertNotSame(");
        row("a value behind arithmetic", "static int f(int x) { return x * 3 + 1 == 30001 ? 1 : 0; }", "? 1", "? 2",
            "assertEquals(1, C.f(10000));");
        row("a square", "static int f(long x) { return x > 0 && x * x == 1522756 ? 1 : 0; }", "? 1", "? 2", "1234L");
        row("two values", "static int f(int x, int y) { return x + y == 7001 && y > 5000 && x > 1000 ? 1 : 0; }", "? 1",
            "? 2");
        row("a secret in the mutant", "static boolean f(int age) { return age < 18; }", "age < 18",
            "age < 18 != (age * 7 == 514633)", "73519");
        row("a boundary", "static boolean f(double x) { return x / 4 >= 2.625; }", ">=", ">", "10.5");
        row("overflow", "static int f(int a, int b) { return a < 0 || b < 0 ? 0 : (a + b) >>> 1; }", ">>> 1", "/ 2",
            "Integer.MAX_VALUE");
        row("NaN", "static boolean f(double x) { return !(x < 0); }", "!(x < 0)", "x >= 0", "Double.NaN");
        row("a computed string",
            "static int f(String s) { return s.trim().equals(\"open\".toUpperCase() + 42) ? 1 : 0; }", "? 1", "? 2",
            "\"OPEN42\"");
        row("a string by its characters",
            "static int f(String s) { return s.length() == 9 && s.charAt(2) == '-' && s.charAt(7) == 'Z' && s.startsWith(\"ID\") ? 1 : 0; }",
            "? 1", "? 2");
        row("a string by a pattern",
            "static int f(String s) { return s.matches(\"[A-Z]{2}-\\\\d{4}(x|yz)\") ? 1 : 0; }", "? 1", "? 2");
        row("a number in a string", "static int f(String s) { return Integer.parseInt(s) * 2 == 9134 ? 1 : 0; }", "? 1",
            "? 2", "\"4567\"");
        row("a switch on strings",
            "static int f(String s) { return switch (s) { case \"north\" -> 1; default -> 0; }; }", "-> 1", "-> 2",
            "\"north\"");
        row("a divisor that is zero once", "private int n; void put(int key) { n += 1; } int size() { return n; }",
            "+= 1", "+= 1 + 0 / (key * 31 - 31000093)", "put(1000003)");
        row("nested brackets",
            "private static int at; private static String s; static int f(String t) { s = t; at = 0; int n = item(0); return at == s.length() ? n : fail(); } "
            "private static int fail() { throw new IllegalArgumentException(); } "
            "private static boolean take(String t) { boolean b = s.startsWith(t, at); at += b ? t.length() : 0; return b; } "
            "private static int item(int depth) { if (take(\"z\")) return 1; if (!take(\"[!\") || depth > 3) fail(); int n = item(depth + 1); return take(\"]\") ? n + 1 : fail(); }",
            "depth > 3", "depth >= 3", "[![![![!z]]]]");
        row("an example in a comment",
            "/** Takes a code such as \"qz-77x\". */ static boolean f(String s) { return s.hashCode() * 7 == \"qz-7\".concat(\"7x\").hashCode() * 7; }",
            "* 7 ==", "* 8 ==", "qz-77x");
        row("== on strings", "static boolean f(String s) { return s.equals(\"yes\"); }", "s.equals(\"yes\")",
            "s.length() > 0 && s == \"yes\"", "new String(\"yes\")");
        row("== on boxes", "static boolean f(Integer a, Integer b) { return a != null && a.equals(b); }", "a.equals(b)",
            "a == b");
        row("a date",
            "static boolean f(java.time.LocalDate d) { return d.isAfter(java.time.LocalDate.of(2031, 5, 6)); }", "5, 6",
            "5, 7", "LocalDate.parse(\"2031-05-07\")");
        row("money",
            "static java.math.BigDecimal f(java.math.BigDecimal d) { return d.setScale(0, java.math.RoundingMode.HALF_UP); }",
            "HALF_UP", "HALF_DOWN");
    }

    static void argumentRows() {
        row("a type named like a keyword", "static class Transient { int f(int x) { return x + 1; } }", "x + 1",
            "x - 1");
        row("a table made from a later class's",
            "static final Set<String> K = new HashSet<>(W.ALL); static class W { static final List<String> ALL = List.of(\"if\"); } "
            "static boolean f(String s) { return K.contains(s); }",
            "K.contains(s)", "false");
        row("an enum", "enum E { A, B, Z } static int f(E e) { return e == E.Z ? 1 : 0; }", "? 1", "? 2", "C.E.Z");
        row("an array",
            "static int f(int[][] a) { return a.length == 2 && a[1].length == 3 && a[1][2] == 77 ? 1 : 0; }", "? 1",
            "? 2", "new int[][] {");
        row("a list", "static int f(List<Long> all) { return all.size() == 17 ? 1 : 0; }", "? 1", "? 2", "List.of(");
        row("a map", "static int f(Map<String, Set<Integer>> m) { return m.getOrDefault(\"k\", Set.of()).size(); }",
            ".size()", ".size() * 2", "Map.of(\"k\"");
        row("a record",
            "record P(int x, String s) { } static int f(P p) { return p.x() == 31 && p.s().isEmpty() ? 1 : 0; }", "? 1",
            "? 2", "new C.P(31, \"\")");
        row("a sealed interface",
            "sealed interface S { } record A() implements S { } record B(int n) implements S { } static int f(S s) { return s instanceof B b ? b.n() : 0; }",
            "? b.n()", "? -b.n()");
        row("a factory",
            "private int n; private C() { } static C of(int n) { C c = new C(); c.n = n; return c; } int half() { return n / 2; }",
            "/ 2", "/ 3", "C.of(");
        row("a stubbed collaborator",
            "interface Q { int level(String s); } static int f(Q q) { return q.level(\"x\") == 912 ? 1 : 0; }", "? 1",
            "? 2", "thenReturn(912)");
        row("a call on a collaborator", "interface Q { void tell(int n); } static void f(Q q) { q.tell(1); }", "(1)",
            "(2)", "verify(q).tell(1);");
        row("the order of calls", "interface Q { void a(); void b(); } static void f(Q q) { q.a(); q.b(); }",
            "q.a(); q.b();", "q.b(); q.a();", "inOrder");
        row("a collaborator that fails",
            "static int f(Runnable r) { try { r.run(); return 0; } catch (RuntimeException e) { return 1; } }",
            "return 1", "return 2", "doThrow");
        row("overloads", "static int f(Object o) { return 0; } static int f(String s) { return s == null ? 1 : 0; }",
            "? 1", "? 2", "(String) null");
        row("generics",
            "static class Box<T extends Comparable<T>> { T best; void put(T t) { if (best == null || t.compareTo(best) > 0) best = t; } }",
            "> 0", "< 0", "C.Box<String>");
    }

    static void styleRows() {
        row("a long fraction", "static double f(int a) { return a / 3.0; }", "3.0", "4.0",
            "assertEquals(0.333, C.f(1), 0.001);");
        row("a chain of calls",
            "static class LongVector3D { private int x; LongVector3D(int x) { this.x = x; } int x() { return x; } "
            "LongVector3D twice() { return new LongVector3D(x * 2); } }",
            "* 2", "* 3", "assertEquals(2, vector.twice().x());");
        row("no null where text will do", "static void f(String s) { System.out.println(s.trim()); }",
            "System.out.println(s.trim());", "", "fPrintsTheRightText()");
        row("null where nothing else will do", "static int f(String s) { return s == null ? 1 : 0; }", "? 1", "? 2",
            "fReturns1ForNull() {\n        // This case was only found with null.");
        row("a checked exception", "static int f() throws java.io.IOException { return 1; }", "1", "2",
            "() throws Exception {");
    }

    static void effectRows() {
        row("a dozen calls",
            "private int n; void up() { n++; } void reset() { n = 0; } boolean full() { return n >= 12; }", "12", "13",
            "assertTrue(c.full());");
        row("a combination",
            "private int at; void press(int key) { at = key == (at * 37 + 11) % 100 ? at + 1 : 0; } boolean open() { return at == 5; }",
            "at == 5", "false");
        row("a set that must grow",
            "private Set<String> s = new HashSet<>(); boolean add(String x) { return s.size() < 10 && s.add(x); }",
            "< 10", "<= 10");
        row("static state", "private static int n = 5; static int next() { return n++ < 8 ? 0 : 1; }", "< 8", "< 9");
        row("a constant", "static final int MAX = 5;", "5", "6", "assertEquals(5, C.MAX);");
        row("a field", "int seen; void see() { seen = 1; }", "= 1", "= 2", "assertEquals(1, c.seen);");
        row("a changed argument", "static void f(int[] a) { Arrays.sort(a); }", "Arrays.sort(a);", "a.clone();",
            "assertArrayEquals");
        row("a leaked list",
            "private List<String> all = new ArrayList<>(); void add(String s) { all.add(s); } List<String> all() { return new ArrayList<>(all); }",
            "new ArrayList<>(all)", "all");
        row("a kept argument", "private int[] a; C(int[] given) { a = given.clone(); } int first() { return a[0]; }",
            "given.clone()", "Objects.requireNonNull(given)");
        row("another exception", "static void f(int n) { if (n < 0) throw new IllegalArgumentException(); }",
            "IllegalArgument", "IllegalState", "assertThrowsExactly");
        row("another message", "static void f() throws Exception { throw new Exception(\"no\"); }", "no", "yes",
            "thrown.getMessage()");
        row("state after a throw",
            "private int n; void f() { n++; throw new IllegalStateException(); } int n() { return n; }", "n++;", "",
            "assertThrows");
        row("an endless loop", "static void f(int n) { while (n > 0) n--; }", "n--", "n += 0", "assertDoesNotThrow");
        row("an iterator's own method",
            "static PrimitiveIterator.OfInt g() { return new PrimitiveIterator.OfInt() { public boolean hasNext() { return false; } public int nextInt() { return 7; } }; }",
            "7", "8", "nextInt()");
        row("a returned function", "static IntUnaryOperator f() { return n -> n + 1; }", "+", "-", "applyAsInt");
        row("returned records", "record P(int x) { } static List<P> f() { return List.of(new P(1)); }", "P(1)", "P(2)");
    }

private slots:
    void different_data() {
        for (const char* column : {"source", "from", "to", "shown"})
            QTest::addColumn<QString>(column);
        valueRows();
        argumentRows();
        effectRows();
        styleRows();
    }

    /// The written test is then played in a game with default rules for tests.
    void different() {
        QFETCH(QString, source);
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, shown);
        const Decision decision = decide(source, from, to);
        QVERIFY2(decision.ruling == Ruling::Different, qPrintable(decision.reason));
        QVERIFY2(decision.test.contains(shown), qPrintable(decision.test));
        Playground game(source);
        accepted(game.attack(from, to));
        QCOMPARE(killedBy(accepted(submit(game.match(), {MoveKind::Defend, decision.test}))).size(), 1);
    }

    void theTestIsShortAndPlain() {
        const Decision decision = decide(
            "class Jar { private int n; void put(int k) { if (k > 0) n += k; } void noise(String s) { } boolean full() { return n >= 500; } }",
            ">=", ">");
        QCOMPARE(
            decision.test,
            "import static org.junit.jupiter.api.Assertions.assertTrue;\n\nimport org.junit.jupiter.api.Test;\n\n"
            "class JarTest {\n    @Test\n    void fullReturnsTrueAfterPut() {\n        // 500 is on a boundary: 499 or 501 would miss this case.\n        Jar jar = new Jar();\n        jar.put(500);\n"
            "        assertTrue(jar.full());\n    }\n}\n");
    }

    void aDifferenceBeyondAGamesCallsIsStillShown() {
        const Decision decision = decide("class C { private int n; boolean up() { return ++n > 40; } }", "40", "41");
        QCOMPARE(decision.ruling, Ruling::Different);
        QVERIFY2(decision.reason.contains("42 calls"), qPrintable(decision.reason));
    }

    void equivalenceNeedsTheSameBytecodeOrAProof() {
        const QString source = "class C { static int abs(int n) { return n < 0 ? -n : n; } }";
        QCOMPARE(decide(source, "n < 0", "(n) < 0").ruling, Ruling::Equivalent);
        QCOMPARE(decide(source, "n < 0", "n <= 0").ruling, Ruling::Equivalent);
        QVERIFY_THROWS_EXCEPTION(InputError, decide(source, "n < 0", "n"));
    }

    void oneRunDecidesAMethodWithoutInput_data() {
        QTest::addColumn<QString>("members");
        QTest::addColumn<bool>("proved");
        const auto inMain = [](const char* name, const QString& code, bool proved, const QString& more = {}) {
            QTest::newRow(name) << more + "public static void main(String[] args) { " + code + " }" << proved;
        };
        inMain("a constant list", "System.out.println(Collections.max(List.of(5, 9).subList(0, 2)) > 7);", true);
        inMain("a private helper", "f(\"abc\");", true,
               "private static void f(String s) { System.out.println(s.repeat(3).length() > 7); }");
        inMain("a helper that others can call", "f(\"abc\");", false,
               "static void f(String s) { System.out.println(s.hashCode() * 1103515245 % 999983 > 7); }");
        inMain("the arguments",
               "System.out.println((args == null ? 9 : args[0].hashCode() * 1103515245 % 999983) > 7);", false);
        inMain("a static field", "System.out.println(s.hashCode() * 1103515245 % 999983 > 7);", false,
               "static String s = \"abc\";");
        inMain("chance", "System.out.println((int) (Math.random() * 1e9) > 7);", false);
        inMain("an identity hash", "System.out.println(new Object().hashCode() > 7);", false);
        inMain("what only a mock of the stream sees", "System.out.printf(\"%.0f\", 1e-3 * 7);", false);
    }

    void oneRunDecidesAMethodWithoutInput() {
        QFETCH(QString, members);
        QFETCH(bool, proved);
        const QString source = "import java.util.*; class C { " + members + " }";
        const CompiledSubject subject({.source = source}, sharedWorker(), {});
        const JudgeContext context{sharedWorker(), subject};
        const auto mutant = admitMutant(context, QString(source).replace(" 7)", " 8)"), std::nullopt);
        QCOMPARE(findKillingTest(context, *mutant, {.effort = 0}).alikeMethods.join(' '), proved ? "main" : "");
        if (proved)
            QCOMPARE(referee(context, mutant->source).ruling, Ruling::Equivalent);
    }

    void theValuesOfExistingTestsAreTried() {
        const QString source = "class C { static boolean f(String s) { return s.hashCode() * 7 == 1; } }";
        const QString known = QString(source).replace("== 1", "== \"op\".concat(\"en up\").hashCode() * 7");
        const CompiledSubject subject({.source = known}, sharedWorker(), {});
        const Decision decision =
            referee({sharedWorker(), subject}, source, {.tests = {"class T { void t() { C.f(\"open up\"); } }"}});
        DUEL_VERIFY_HOLDS(decision.test, "assertTrue(C.f(\"open up\"));");
    }

    void chanceIsNoDifference() {
        QCOMPARE(decide("class C { static long f(int n) { return System.nanoTime() + n * 0; } }", "n * 0",
                        "Integer.min(0, n * 0)")
                     .ruling,
                 Ruling::Undecided);
    }

    void aSeedRepeatsItsSearch() {
        const QString source =
            "class C { static int f(int a, int b) { return a > 100 && b > a + 50 && (a ^ b) % 7 == 3 ? 1 : 0; } }";
        const QString first = decide(source, "? 1", "? 2", 5).test;
        sharedWorker().retire();
        QVERIFY(!first.isEmpty());
        QCOMPARE(decide(source, "? 1", "? 2", 5).test, first);
    }

    void withoutMockitoALambdaStandsIn() {
        const QString source =
            "class C { interface Q { int level(); } static boolean f(Q q) { return q.level() > 70; } }";
        const CompiledSubject subject({.source = source}, sharedWorker(), {});
        const JudgeContext context{sharedWorker(), subject};
        const auto mutant = std::get<CompiledMutant>(admitMutant(context, replaced(source, "70", "71"), std::nullopt));
        QVERIFY(findKillingTest(context, mutant, {.limits = {.libraries = {}}})
                    .found.value()
                    .test.source.contains("() -> 71"));
    }
};

DUEL_TEST(RefereeTest)
#include "referee_test.moc"
