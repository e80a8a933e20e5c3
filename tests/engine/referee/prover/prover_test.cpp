#include "engine/referee/referee.h"
#include "tests/support/playground.h"
#include "tests/support/random_classes.h"
#include "tests/support/suite.h"

#include <QTest>

namespace duel::test {

class ProverTest : public QObject {
    Q_OBJECT

    static QString classWith(const QString& members) {
        return "import java.util.*; public class C {\n" + members + "\n}";
    }

    static Proof prove(const QString& members, const QString& from, const QString& to) {
        const CompiledSubject subject({.source = classWith(members)}, sharedWorker(), {});
        Prover prover = proverFor(subject);
        return proveEquivalent({sharedWorker(), subject}, classWith(replaced(members, from, to)), prover);
    }

    /// The mutant is equivalent, for a reason that has these words.
    static void same(const char* name, const QString& members, const QString& from, const QString& to,
                     const QString& words = {}) {
        QTest::newRow(name) << members << from << to << true << words;
    }

    /// A test can kill the mutant.
    static void near(const char* name, const QString& members, const QString& from, const QString& to) {
        QTest::newRow(name) << members << from << to << false << QString();
    }

    static void numberRows() {
        same("a clamp", "static int f(int x) { if (x > 100) return 100; return x; }", ">",
             ">=", "The two differ only when x is 100, and then both return 100.");
        near("a clamp to another value", "static int f(int x) { if (x > 100) return 99; return x; }", ">", ">=");
        same("the larger of two", "static int f(int a, int b) { return a > b ? a : b; }", ">",
             ">=", "only when a is b");
        near("the larger of two zeros", "static double f(double a, double b) { return a > b ? a : b; }", ">", ">=");
        same("whole limits", "static boolean f(int a) { return a < 18; }", "< 18", "<= 17");
        near("limits that overflow", "static boolean f(int a, int b) { return a < b; }", "a < b", "a + 1 <= b");
        same("limits in a wider type", "static boolean f(int a, int b) { return a < b; }", "a < b", "a + 1L <= b");
        same("a negation", "static boolean f(int a) { return a >= 0; }", "a >= 0", "!(a < 0)");
        near("a negation with NaN", "static boolean f(double a) { return a >= 0; }", "a >= 0", "!(a < 0)");
        same("times one", "static float f(float a) { return a * 1; }", "a * 1", "a");
        near("plus zero", "static double f(double a) { return a + 0; }", "a + 0", "a");
        same("doubling", "static int f(int a) { return a * 2; }", "a * 2", "a << 1");
        near("halving", "static int f(int a) { return a / 2; }", "a / 2", "a >> 1");
        same("halving what is not negative", "static int f(int a) { return a < 0 ? 0 : a / 2; }", "a / 2", "a >> 1");
        same("a shift's distance", "static int f(int a) { return a << 1; }", "<< 1", "<< 33");
        near("a long shift's distance", "static long f(long a) { return a << 1; }", "<< 1", "<< 33");
        same("a byte wraps", "static byte f(byte a) { a += 1; return a; }", "+= 1", "+= 257");
        near("a short does not", "static short f(short a) { a += 1; return a; }", "+= 1", "+= 257");
        same("a char has no sign", "static int f(char a) { return a >> 1; }", ">>", ">>>");
        near("a byte has", "static int f(byte a) { return a >> 1; }", ">>", ">>>");
        near("the least int's size", "static boolean f(int a) { return Math.abs(a) >= 0; }", "Math.abs(a) >= 0",
             "true");
        same("min and max", "static int f(int a) { return Math.max(a, 0); }", "Math.max(a, 0)", "a < 0 ? 0 : a");
        near("max with NaN", "static double f(double a) { return Math.max(a, 1); }", "Math.max(a, 1)", "a > 1 ? a : 1");
        near("a quotient that throws", "static int f(int a) { return a / a; }", "a / a", "1");
        same("a remainder's range", "static boolean f(int a) { return a % 7 < 7; }", "< 7", "<= 7");
        near("a remainder's sign", "static boolean f(int a) { return a % 2 != 0; }", "!= 0", "== 1");
        same("a cast of NaN", "static int f(float a) { return a != a ? 0 : (int) a; }", "a != a", "false");
        near("a cast that saturates", "static int f(double a) { return (int) a; }", "(int) a", "(int) (long) a");
    }

    static void flowRows() {
        same("a dead store", "static int f(int a) { int b = 0; b = a; return b; }", "= 0", "= 1");
        same("a dead increment", "static int f(int a) { return a++; }", "++", "--", "affects only a");
        near("an increment of a field", "int a; int f() { return a++; }", "++", "--");
        near("a dead store that throws", "static int f(int a) { int b = 7 * a; return a; }", "*", "/");
        near("a store that a handler reads",
             "static int f(int a) { int b = 0; try { b = 1; b = 9 / a; } "
             "catch (ArithmeticException e) { } return b; }",
             "b = 1", "b = 2");
        near("a store that finally reads", "int c; int f(int a) { try { return a++; } finally { c = a; } }", "++",
             "--");
        same("a field that nothing reads", "private int n; int f(int a) { n++; return a; }", "n++", "n--", "only n");
        same("pure operands in any order", "static boolean f(int a, int b) { return a > 0 && b > 0; }", "&&", "&");
        near("a short circuit before null", "static boolean f(int[] a) { return a != null && a.length > 0; }", "&&",
             "&");
        near("a short circuit before a call",
             "static boolean f(boolean a, List<String> b) { return a && b.isEmpty(); }", "&&", "&");
        near("which exception comes first", "static int f(int[] a, int b) { return a[0] + 1 / b; }", "a[0] + 1 / b",
             "1 / b + a[0]");
        near("a message", "static void f(int a) { throw new IllegalStateException(\"no \" + a); }", "no ", "not ");
        same("a guard that cannot fire", "static int f(int a) { if (a < 0) return 0; if (a < -5) return 1; return 2; }",
             "return 1", "return 3", "No call ever gets to line 2");
        same("the last break",
             "static int f(int a) { switch (a) { case 1: a = 5; break; default: a = 7; break; } return a; }",
             "a = 7; break;", "a = 7;");
        near("another break", "static int f(int a) { switch (a) { case 1: a = 5; break; default: a = 7; } return a; }",
             "break;", "");
        same("every constant of an enum",
             "enum E { A, B } static int f(E e) { return switch (e) { case A -> 1; case B -> 2; default -> 3; }; }",
             "3", "4");
        near("an enum that is null", "enum E { A, B } static boolean f(E e) { return e == E.A; }", "== E.A", "!= E.B");
        same("a private helper's arguments",
             "private static int g(int a) { return a < 0 ? 0 : a; } static int f(byte b) { return g(b & 15); }", "? 0",
             "? 1");
        near("a helper that others can call",
             "static int g(int a) { return a < 0 ? 0 : a; } static int f(byte b) { return g(b & 15); }", "? 0", "? 1");
        near("a helper that a lambda calls",
             "private static int g(int a) { return a < 0 ? 0 : a; } static int f() { return g(1); } "
             "static java.util.function.IntUnaryOperator h() { return a -> g(a); }",
             "? 0", "? 1");
        near("a helper that recurses",
             "private static int g(int a) { return a > 2 ? 7 : g(a + 1); } static int f() { return g(0); }", "7", "8");
        same("recursion", "static int f(int a) { if (a <= 0) return 0; return a > 5 ? 5 : a + f(a - 1); }", "<= 0",
             "< 1");
        same("a private constant", "private static final int N = 1000; static boolean f(byte a) { return a < N; }",
             "1000", "1001");
        near("a constant that tests read", "static final int N = 1000; static boolean f(byte a) { return a < N; }",
             "1000", "1001");
    }

    static void heapRows() {
        near("an inherited field and the outer object's", "int x; class In extends C { int f() { return C.this.x; } }",
             "C.this.x", "x");
        near("the cast of an element", "static int f(List<String> a) { String s = a.get(0); return 1; }", "String s",
             "Object s");
        near("the cast of a field",
             "static class B<T> { T v; } static int f(B<String> b) { String s = b.v; return 1; }", "String s",
             "Object s");
        near("the cast of a component",
             "record B<T>(T v) { } static int f(B<String> b) { String s = b.v(); return 1; }", "String s", "Object s");
        same("the larger of two elements",
             "static int f(List<Integer> a, int b) { int n = a.get(0); return n > b ? n : b; }", "n > b", "n >= b");
        same("a generic field that is read twice",
             "static class B<T> { T v; } static boolean f(B<String> b) { return b.v == b.v; }", "b.v == b.v",
             "!(b.v != b.v)");
        near("the array that arguments are packed in",
             "static Object f(String x) { String s = x; return Arrays.asList(s); }", "String s", "Object s");
        near("a string that is no constant", "static String f() { return \"a\" + \"b\"; }", "\"b\"",
             "(true ? \"b\" : null)");
        near("two lambdas that read alike",
             "static Runnable f(int x) { if (x > 0) return () -> { }; return () -> { }; }", "x > 0", "x >= 0");
        near("half of a surrogate pair",
             "private static final char A = 0xD800; static boolean f(char c) { return c >= A; }", "0xD800", "0xD801");
        same("the same half", "static boolean f(char c) { return c > '\\uD800'; }", "> '\\uD800'", ">= 0xD801");
        near("a byte order mark", "static boolean f(String s) { return s.startsWith(\"\\uFEFF\"); }", "\\uFEFF", "");
        same("stores to two fields", "int a, b; void f() { a = 1; b = 2; }", "a = 1; b = 2;", "b = 2; a = 1;");
        near("stores to an alias", "int a; void f(C o) { if (o == null) return; a = 1; o.a = 2; }", "a = 1; o.a = 2;",
             "o.a = 2; a = 1;");
        same("an element read back", "static int f(int[] a) { a[0] = 1; return a[0]; }", "return a[0]", "return 1");
        near("an element of an alias", "static int f(int[] a, int[] b) { a[0] = 1; b[0] = 2; return a[0]; }",
             "return a[0]", "return 1");
        near("an index out of bounds", "static int f(int[] a) { return a[0] * 0; }", "a[0] * 0", "0");
        same("a length", "static boolean f(int[] a, String s) { return a.length > 0 && s.length() > 0; }",
             "a.length > 0 && s.length() > 0", "a.length != 0 && !s.isEmpty()");
        near("the size of any list", "static boolean f(List<String> a) { return a.size() > 0; }", "> 0", "!= 0");
        same(
            "the size of its own list",
            "private final List<String> a = new ArrayList<>(); void add(String s) { a.add(s); } boolean f() { return a.size() > 0; }",
            "> 0", "!= 0");
        same("an index that is missing", "static boolean f(String s) { return s.indexOf('a') >= 0; }", ">= 0", "!= -1");
        near("equal strings", "static boolean f(String s) { return (s + 1).equals(s + 1); }", ".equals(s + 1)",
             " == s + 1");
        near("a copy of a string", "static String f(String s) { return s == null ? s : s + \"\"; }", " + \"\"", "");
        near("a box that is null", "static int f(Integer a) { return a * 0; }", "a * 0", "0");
        near("calls in another order", "static void f(Runnable a, Runnable b) { a.run(); b.run(); }",
             "a.run(); b.run();", "b.run(); a.run();");
        near("a field that a callback reads",
             "private int a; int get() { return a; } void f(Runnable r) { a = 1; r.run(); a = 0; }", "a = 1", "a = 2");
        near("a field that a callback writes",
             "private int a; void set() { a = 5; } int f(Runnable r) { a = 1; r.run(); return a; }", "return a",
             "return 1");
    }

    static void loopRows() {
        const auto nearWalk = [](const char* name, const QString& walk) {
            near(name,
                 "C next, at; int mark; int f(C o) { int was = o.mark; " + walk +
                     " return o == this ? 0 : o.mark - was; }",
                 "o.mark - was", "was - o.mark");
        };
        nearWalk("a walk that starts at this", "for (C n = this; n != null; n = n.next) n.mark = 1;");
        nearWalk("the same with a field", "for (at = this; at != null; at = at.next) at.mark = 1;");
        nearWalk("the same in another loop",
                 "for (int i = 0; i < 99; i++) for (C n = this; n != null; n = n.next) n.mark = 1;");
        const QString sum =
            "static int f(int[] a) { int s = 0; for (int i = 0; i < a.length; i++) s += a[i]; return s; }";
        same("a loop's limit", sum, "i < a", "i != a", "As the loop goes round");
        near("a loop's start", sum, "i = 0", "i = 1");
        near("a limit that may be negative",
             "static int f(int n) { int s = 0; for (int i = 0; i < n; i++) s++; return s; }", "i < n", "i != n");
        near("a limit that is stepped over",
             "static int f(int[] a) { int s = 0; for (int i = 0; i < a.length; i += 2) s++; return s; }", "i < a",
             "i != a");
        same("a countdown",
             "static int f(int n) { if (n < 0) return 0; int s = 1; while (n > 0) { s *= n; n--; } return s; }",
             "n > 0", "n != 0");
        same("the greatest element", "static int f(int[] a) { int m = 0; for (int x : a) if (x > m) m = x; return m; }",
             "x > m", "x >= m");
        near(
            "the place of the greatest",
            "static int f(int[] a) { int m = 0; for (int i = 0; i < a.length; i++) if (a[i] > a[m]) m = i; return m; }",
            "] > a", "] >= a");
        same("a guard before a loop",
             "static int f(int n) { if (n <= 0) return 0; int s = 0; for (int i = 0; i < n; i++) s += i; return s; }",
             "n <= 0", "n < 0");
        same("a loop that is exhausted",
             "static int f(int a) { int s = 0; for (int i = 1; i <= 4; i++) s += i; return s + a; }", "i = 1", "i = 0");
        near("a round beyond the unrolled ones",
             "static int f() { int s = 0; for (int i = 0; i < 50; i++) s += i / 40; return s; }", "40", "41");
        near("a loop that never ends", "static int f(int a) { while (a == 7) { } return 1; }", "a == 7", "a == 8");
        near("an endless loop that is skipped", "static int f(int a) { if (a == 7) for (;;) { } return 1; }", "a == 7",
             "false");
        near("a value for the next round",
             "static int f(int n) { int p = 0, s = 0; for (int i = 0; i < n; i++) { s += p; p = 1; } return s; }",
             "p = 1", "p = 2");
        near(
            "a flag set in a later round",
            "static int f(int n) { boolean b = false; int s = 0; for (int i = 0; i < n; i++) { if (b) s = 1; b = true; } return s; }",
            "s = 1", "s = 2");
    }

    static void invariantRows() {
        const QString stack =
            "private int size; void push() { if (size < 10) size++; } void pop() { if (size > 0) size--; } boolean empty() { return size == 0; }";
        same("a size that is never negative", stack, "size == 0", "size <= 0", "size is never negative");
        same("a counter at its cap", stack, "size < 10", "size != 10", "size is never above 10");
        near("a size that overflows", QString(stack).remove("if (size < 10)"), "size == 0", "size <= 0");
        near("a size that tests can set", QString(stack).remove("private"), "size == 0", "size <= 0");
        near("a size that a constructor takes", stack + " C(int n) { size = n; }", "size == 0", "size <= 0");
        near("a size that an exception leaves",
             stack + " void f(int a) { int b = size; size = -1; a = 1 / a; size = b; }", "size == 0", "size <= 0");
        near("a size that a callback meets",
             stack + " void f(Runnable r) { size = -1; try { r.run(); } finally { size = 0; } }", "size == 0",
             "size <= 0");
        near("a size that another object sets", stack + " void f(C o) { o.size = -1; }", "size == 0", "size <= 0");
        near("a size that a lambda sets", stack + " Runnable f() { return () -> size = -1; }", "size == 0",
             "size <= 0");
        near(
            "a size that an alias reads",
            stack +
                " boolean f(C o) { if (o == null) return true; size = -1; boolean b = o.empty(); size = 0; return b; }",
            "size == 0", "size <= 0");
        near("a size in the middle of a method",
             stack + " boolean f() { size = -1; boolean b = empty(); size = 0; return b; }", "size == 0", "size <= 0");
        near(
            "an object that leaves its constructor",
            "private final int n; C(java.util.function.Consumer<C> c) { c.accept(this); n = 1; } boolean f() { return n > 0; }",
            "n > 0", "true");
        same(
            "a checked argument",
            "private final int n; C(int m) { if (m < 1) throw new IllegalArgumentException(); n = m; } boolean f() { return n > 0; }",
            "n > 0", "true");
        same(
            "a private constructor",
            "private final int n; private C(int m) { n = m; } static C of(byte b) { return new C(b & 7); } boolean f() { return n == 0; }",
            "== 0", "<= 0");
        same(
            "a count within its array",
            "private final int[] a = new int[4]; private int n; void add(int x) { if (n == a.length) return; a[n++] = x; }",
            "n == a", "n >= a");
        same("an initialiser that is overwritten", "private int n = 1; C(int m) { n = m; } int f() { return n; }",
             "n = 1", "n = 2");
        near("an initialiser that one constructor keeps",
             "private int n = 1; C(int m) { n = m; } C() { } int f() { return n; }", "n = 1", "n = 2");
    }

    static void realRows() {
        const QString tank =
            "private double level; void fill(double a) { if (a > 0) level += Math.min(a, 1.0 - level); } "
            "void drain() { level -= Math.min(0.25, level); } boolean dry() { return level <= 0; } "
            "boolean full() { return level >= 1.0; }";
        same("a level that is never negative", tank, "level <= 0", "level == 0", "level is never negative");
        const QString length = "static boolean f(double a, double b) { return 0.5 * Math.sqrt(a * a + b * b) == 0; }";
        same("a length that is never negative", length, "== 0", "<= 0");
        near("a length with a sign", replaced(length, "0.5", "a"), "== 0", "<= 0");
        near("the root of minus zero", "static double f(double a) { return Math.sqrt(a); }", "Math.sqrt(a)",
             "Math.abs(Math.sqrt(a))");
        same("a function that is asked twice",
             "static boolean f(char c) { return Character.isDigit(c) || Character.isDigit(c); }", "||", "&&");
        near("a function of an object", "static boolean f(Double a, Double b) { return a.isNaN() & b.isNaN(); }", "& b",
             "& a");
        near("a level that NaN gets into", replaced(tank, "a > 0", "!(a <= 0)"), "level <= 0", "!(level > 0)");
        near("a level that is overdrawn", replaced(tank, "Math.min(0.25, level)", "0.25"), "level <= 0", "level == 0");
        near("a level that runs over", replaced(tank, "1.0 - level", "1.0"), "level >= 1.0", "level == 1.0");
        near("a level that turns into -0.0",
             tank + " void flip() { if (level == 0) level *= -1; } double f() { return level; }", "return level;",
             "return Math.abs(level);");
        near("a sum that overflows",
             "private double sum; void add(double a) { if (a > 0 && a <= Double.MAX_VALUE) sum += a; } "
             "boolean f() { return sum - sum == 0; }",
             "sum - sum == 0", "true");
    }

    static void livenessRows() {
        const auto kept = [](const char* name, const QString& body) {
            near(name, "static int f(int[] a, int n) { int t = 0, s = 0; " + body + " return s; }", "t++", "t--");
        };
        same(
            "a variable that each round sets first",
            "static void f(int[] a) { int t; for (int i = 0; i < 9; i++) { t = a[i]; a[i] = a[0]; a[0] = t; } System.out.printf(\"%d\", a[1]); }",
            "= t;", "= t++;", "affects only t");
        same("a removed store",
             "static int f(int n) { int t = n; while (n > 9) { t = n / 2; n -= t; t = 0; } return n; }", "t = 0;", "");
        kept("a variable that the next round reads", "for (int e : a) { s += t; t = e; t++; }");
        kept("a variable that some rounds set", "for (int e : a) { if (e > 0) t = e; s += t; t++; }");
        kept("a variable that an outer loop sets",
             "for (int e : a) { t = e; for (int i = 0; i < n; i++) { s += t; t++; } }");
        kept("a variable that is set from itself", "t++; t = t * 2; s = t;");
        kept("a variable whose new value throws", "t++; try { t = a[0]; } catch (RuntimeException e) { s = t; }");
        kept("a variable that another case sets", "t++; switch (n) { case 0: t = 1; case 1: s = t; }");
        kept("a variable whose assignment is jumped over", "t++; b: { if (n > 0) break b; t = 5; } s = t;");
        kept("a variable that a loop's start sets", "for (t = 0; s < 9; s += t * t + t + 1) t++;");
        kept("a variable that a do loop tests", "do { t = n--; t++; } while (t > 0 && s++ < 9);");
    }

    static void regionRows() {
        same("a change after code that is not handled",
             "int f(int a) { Object o = new Object() { }; synchronized (o) { return a * 2; } }", "a * 2", "a + a");
        same("a change before code that is not handled",
             "int f(int a) { if (a < 0) return 0; if (a == 0) return 1; synchronized (this) { return 2; } }", "a == 0",
             "a <= 0");
        same("an inner loop's limit",
             "static void f(int[] a) { for (int i = 0; i < a.length - 1; i++) for (int j = a.length - 1; j > i; j--) "
             "if (a[j] < a[j - 1]) { int t = a[j]; a[j] = a[j - 1]; a[j - 1] = t; } }",
             "j > i", "j != i");
        same("a counter that has stopped at its limit",
             "static int f(int a) { int n = 0; while (a % 2 == 0 && n < 31) { a /= 2; n++; } if (n == 31) return 0; "
             "while (a > n) a -= n; return a; }",
             "n == 31", "n >= 31");
        near(
            "a finally that runs on several paths",
            "static int f(int a) { int b = 0; try { if (a > 0) return 1; b = -1; } finally { if (b == 0) a = 1 / a; } return 2; }",
            "b == 0", "b <= 0");
    }

private slots:
    void provesOnlyWhatIsEquivalent_data() {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<bool>("equivalent");
        QTest::addColumn<QString>("words");
        numberRows();
        flowRows();
        heapRows();
        loopRows();
        invariantRows();
        realRows();
        livenessRows();
        regionRows();
    }

    void provesOnlyWhatIsEquivalent() {
        QFETCH(QString, members);
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(bool, equivalent);
        QFETCH(QString, words);
        const Proof proof = prove(members, from, to);
        QVERIFY2(proof.holds == equivalent && proof.reason.contains(words), qPrintable(proof.reason));
        // A mutant that does not compile has no reason, and a near miss is refused for what it does.
        QVERIFY2(!proof.reason.isEmpty() && !proof.reason.contains("does not handle") ==
                                                (QByteArray(QTest::currentDataTag()) != "a constant that tests read"),
                 qPrintable(proof.reason));
    }

    void whatItCannotHandleIsNamed() {
        QCOMPARE(prove("int f() { int a = 2; synchronized (this) { return a * 2; } }", "a * 2", "a + 2").reason,
                 "The prover does not handle a synchronized block.");
        QCOMPARE(prove("void f(java.io.Reader a, java.io.Reader b) throws Exception { try (java.io.Reader r = a) { } }",
                       "= a", "= b")
                     .reason,
                 "The prover does not handle a try with resources.");
        QCOMPARE(prove("int f(int a) { return Integer.sum(a, 1); }", "(a, 1)", "(1, a)").reason,
                 "The prover does not know what Integer.sum does.");
    }

    void whereReflectionIsPossibleWhatIsPrivateMayStillBeUsed() {
        for (const QString members :
             {"private static final int N = 1002; static boolean f(byte a) { return a < N; }",
              "record P(int x) { } static int f(P p) { return p.x() == p.x() ? 1 : 2; }",
              "final int g() { return 0; } int f() { return g() == 0 ? 1 : 2; }", "private int n; void f() { n = 2; }",
              "private int g() { return 2; }", "private static final int N = 2;"}) {
            QVERIFY2(prove(members, "2", "3").holds, qPrintable(members));
            const CompiledSubject subject({.source = classWith(members)}, sharedWorker(), {});
            Prover prover(subject.tree(), {}, Reflection::Possible);
            QVERIFY(!proveEquivalent({sharedWorker(), subject}, classWith(replaced(members, "2", "3")), prover).holds);
        }
    }

    void aLeadBecomesATestThatHasRun() {
        const QString members =
            "static int f(int a, int b) { return (a * 31 ^ b) == 1234567 && (a ^ b >>> 3) << 4 == 98765440 ? 1 : 0; }";
        const CompiledSubject subject({.source = classWith(members)}, sharedWorker(), {});
        const Decision decision = referee({sharedWorker(), subject}, classWith(replaced(members, "? 1", "? 2")));
        QCOMPARE(decision.ruling, Ruling::Different);
        QVERIFY2(decision.test.contains("assertEquals(1, C.f("), qPrintable(decision.test));
    }

    void itCanBeCancelled() {
        const CompiledSubject subject({.source = classWith("static int f(int a) { return a * 2; }")}, sharedWorker(),
                                      {});
        const Compilation mutant =
            compile(sharedWorker(), {{classWith("static int f(int a) { return a + a; }")}}, {}, WithTree::Yes, {});
        std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, proverFor(subject).prove(*mutant.tree, stop.get_token()));
    }

    void noProofOnRandomClassesIsFalse() {
        Soundness found;
        for (quint32 seed = 1; found.pairs < 200; ++seed)
            tryProofsOnRandomClass(seed, 20, sharedWorker(), found);
        QCOMPARE(found.falseProofs.join('\n'), QString());
        QVERIFY(found.proved > found.pairs / 20);
    }
};

DUEL_TEST(ProverTest)

} // namespace duel::test

#include "prover_test.moc"
