#include "engine/referee/referee.h"
#include "tests/support/playground.h"
#include "tests/support/suite.h"

#include <QTest>

namespace duel::test {

/// Mutants that differ only by what javac does without the source saying so. Each comes with the test that kills it.
class LanguageCornersTest : public QObject {
    Q_OBJECT

    static Proof prove(const QString& source, const QString& from, const QString& to) {
        const CompiledSubject subject({.source = source}, sharedWorker(), {});
        Prover prover = proverFor(subject);
        return proveEquivalent({sharedWorker(), subject}, replaced(source, from, to), prover);
    }

    static void row(const char* name, const QString& members, const QString& from, const QString& to,
                    const QString& killer, const QString& others = {}) {
        QTest::newRow(name) << "import java.util.*; public class C {\n" + members + "\n}\n" + others << from << to
                            << killer;
    }

    static void castRows() {
        const QString failsOnANumber =
            "java.util.List raw = java.util.List.of(5); assertThrows(ClassCastException.class, () -> C.f(raw));";
        row("the cast of an argument",
            "static int g(Object o) { return 1; } static int h(String s) { return 1; }"
            "static int f(List<String> a) { return h(a.get(0)); }",
            "h(a.get", "g(a.get", failsOnANumber);
        row("the cast of the other argument",
            "static int g(Object o, String s) { return 1; } static int f(List<String> a) { return g(null, a.get(0)); }",
            "null, a.get(0)", "a.get(0), null", failsOnANumber);
        row("the cast of a result",
            "static Object g(List<String> a) { return a.get(0); } static String h(List<String> a) { return a.get(0); }"
            "static Object f(List<String> a) { return h(a); }",
            "return h(a)", "return g(a)", failsOnANumber);
        row("the cast to a bound of the same name",
            "static <E extends CharSequence> int f(List<E> a) { E e = a.get(0); return 1; }",
            "E e =", "Object e =", failsOnANumber);
        row("the cast to a class that is named like a variable",
            "static int f(List<E> a) { E e = a.get(0); return 1; }", "E e =", "Object e =", failsOnANumber,
            "class E { }");
        row("the cast to a second bound",
            "static int g(Object o) { return 1; } static int h(CharSequence s) { return 1; }"
            "static <T extends Object & CharSequence> int f(List<T> a) { T t = a.get(0); return h(t); }",
            "h(t)", "g(t)", failsOnANumber);
        row("the cast to a wildcard's bound",
            "static class B<T extends Number> { T v; } static int f(B<? extends Runnable> b) { Runnable r = b.v; return 1; }",
            "Runnable r", "Object r",
            "C.B raw = new C.B(); raw.v = 5; assertThrows(ClassCastException.class, () -> C.f(raw));");
        const QString box = "static class B<T> { T v; } ";
        const QString failsOnAString =
            "C.B raw = new C.B(); raw.v = \"a\"; assertThrows(ClassCastException.class, () -> C.f(raw));";
        row("the cast before unboxing",
            box + "static boolean f(B<Integer> b) { return b.v != null && (b.v == 5 || true); }", "(b.v == 5 || true)",
            "true", failsOnAString);
        row("the cast before an increment",
            box + "static int n; static void f(B<Integer> b) { if (b.v != null) { n = 1; b.v++; } }", "n = 1; b.v++;",
            "b.v++; n = 1;", failsOnAString + "assertEquals(1, C.n);");
    }

    static void typeRows() {
        row("two variables of one name",
            "static <T extends Number> void g(Object o) { T t = (T) o; }"
            "static <T extends CharSequence> void h(Object o) { T t = (T) o; } static int f(Object o) { g(o); return 1; }",
            "g(o)", "h(o)", "assertEquals(1, C.f(5));");
        row("a variable that is named like an enum",
            "static <E> int f(E e) { Object o = e; return o != null && o != g() ? 1 : 0; } static Object g() { return E.A; }",
            "? 1", "? 2", "assertEquals(1, C.f(\"a\"));", "enum E { A }");
        row("the array that a constructor's arguments are packed in",
            "static class B { Object[] all; <T> B(T... xs) { all = xs; } } static B f(String x) { String s = x; return new B(s); }",
            "String s", "Object s", "assertEquals(\"[a]\", java.util.Arrays.toString((String[]) C.f(\"a\").all));");
        row("a string that is no constant for a division by zero",
            R"(static boolean f() { String s = "a" + (String) "b"; return s == "ab"; })", R"("b")",
            R"((true ? "b" : "c" + 1 / 0))", "assertTrue(C.f());");
        row("an array of numbers that is packed",
            "static int g(Object... xs) { return xs == null ? -1 : xs.length; } static int f() { int[] a = null; return g(a); }",
            "g(a)", "g(null)", "assertEquals(1, C.f());");
    }

    static void objectRows() {
        const QString base = "static int made; static class A { A() { made++; } } ";
        row("the unwritten super",
            base + "static class B extends A { int id; B() { this(made); } private B(int id) { this.id = id; } }",
            "this(made);", "this.id = made;", "assertEquals(0, new C.B().id);");
        row("the unwritten super before the change",
            base + "static class B extends A { int gap; B() { this(made); } private B(int n) { gap = made - n; } }",
            "made - n", "n - made", "assertEquals(1, new C.B().gap);");
        row("a private class that is mocked through another",
            "private static class P { public int n; public int get() { return n; } } public static class Q extends P { }"
            "static int f(Q q) { return q.get(); }",
            "q.get()", "q.n", "C.Q q = org.mockito.Mockito.mock(C.Q.class); q.n = 5; assertEquals(0, C.f(q));");
        // Later compilers need no table for an enum of the same file.
        if (sharedWorker().javaLevel({}) == 17) {
            row("the table that switches on enums share",
                "static int made; enum A { X } enum B { P; B() { made++; } }"
                "static int g(B b) { switch (b) { case P: return 2; default: return 0; } }"
                "static int h(A a) { switch (a) { case X: return 1; default: return 0; } } static int f() { return h(A.X); }",
                "h(A.X)", "1", "C.f(); assertEquals(1, C.made);");
            row("a switch that never runs",
                "static int made; private enum A { X } private enum B { P; B() { made++; } }"
                "private static void g(B b) { switch (b) { case P: } }"
                "private static int h(A a) { switch (a) { case X: return 1; default: return 0; } } static int f() { return h(A.X); }",
                "switch (b) { case P: }", "return;", "C.f(); assertEquals(1, C.made);");
        }
        row("the mock of an inner class",
            "int n; class In { private int peek() { return n; } }"
            "static int f(In in) { if (in == null) return 0; in.peek(); return 1; }",
            "in.peek();", "", "assertThrows(NullPointerException.class, () -> C.f(mock(C.In.class)));");
        row("a private list in brackets",
            "private final List<String> seen = new ArrayList<>();"
            "boolean f(String s) { boolean had = seen.contains(s); seen.add(s); return had; }",
            "boolean had = seen.contains(s); seen.add(s);", "(seen).add(s); boolean had = seen.contains(s);",
            "assertFalse(new C().f(\"a\"));");
        row("a captured pattern with the name of an earlier local",
            "static java.util.function.Supplier<String> f(int k, Object a, Object b) { { int s = k; k = s; }"
            "if (!(a instanceof String) || !(b instanceof String)) return null;"
            "if (k > 0 && a instanceof String s) return () -> s; return null; }",
            "a instanceof String s", "b instanceof String s", "assertEquals(\"a\", C.f(1, \"a\", \"b\").get());");
        row("a local that is captured twice over",
            "static int f(int a, int b) { return new Object() { int g() {"
            "return a + b + new Object() { int h() { return a; } }.h(); } }.g(); }",
            "return a;", "return b;", "assertEquals(4, C.f(1, 2));");
    }

    static void streamRows() {
        const QString streams =
            "static byte[] save(Object o) throws Exception { var bytes = new java.io.ByteArrayOutputStream();"
            "new java.io.ObjectOutputStream(bytes).writeObject(o); return bytes.toByteArray(); }"
            "static Object load(byte[] b) throws Exception {"
            "return new java.io.ObjectInputStream(new java.io.ByteArrayInputStream(b)).readObject(); }";
        row("a field that is read from a stream",
            streams + "static final class S implements java.io.Serializable { private byte size;"
                      "void push() { if (size < 10) size++; } boolean empty() { return size == 0; } }",
            "size == 0", "size <= 0",
            "byte[] b = C.save(new C.S()); b[b.length - 1] = -1; assertFalse(((C.S) C.load(b)).empty());");
        row("the version in a stream",
            streams +
                "static class S implements java.io.Serializable { private static final long serialVersionUID = 1L; }",
            "1L", "2L", "byte[] b = C.save(new C.S()); assertEquals(1, b[b.length - 6]);");
    }

private slots:
    void whatATestKillsIsNotProved_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("killer");
        castRows();
        typeRows();
        objectRows();
        streamRows();
    }

    void whatATestKillsIsNotProved() {
        QFETCH(QString, source);
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, killer);
        const Proof proof = prove(source, from, to);
        QVERIFY2(!proof.holds, qPrintable(proof.reason));

        Playground game(source);
        accepted(game.attack(from, to));
        QCOMPARE(accepted(game.defend(killer)).findings.verdicts.at(0).outcome, Outcome::Failed);
    }

    /// The version's value depends on how the class is instrumented, so no test of it is given.
    void anAssertIsPartOfTheDefaultSerialVersion() {
        const QString source =
            "class C implements java.io.Serializable { void f(int x) { assert (x & 1) >= 0; }"
            "void save(java.io.ObjectOutputStream out) throws Exception { out.writeObject(this); } }";
        QCOMPARE(prove(source, "assert (x & 1) >= 0;", ";").reason, "The prover does not handle serialisation.");
    }

    void renamingACapturedLocalChangesNothing() {
        Playground game("class C { static int f(int x) { int a = x; return new Object() { int g() { return a + "
                        "new Object() { int h() { return a; } }.h(); } }.g(); } }");
        const Answer answer =
            submit(game.match(), {MoveKind::Attack, game.mutated("int a", "int b").replace("return a", "return b")});
        QCOMPARE(std::get<Rejection>(answer).reason, Reason::Unchanged);
    }
};

DUEL_TEST(LanguageCornersTest)

} // namespace duel::test

#include "language_corners_test.moc"
