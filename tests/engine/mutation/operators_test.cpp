#include "engine/jvm/compiler.h"
#include "engine/mutation/mutation.h"
#include "tests/support/playground.h"
#include "tests/support/suite.h"

#include <QTest>

namespace duel {
namespace {

/// A row has the members of a class, and all that the operator makes of the part between « and », in order.
struct OperatorRows {
    const char* id;

    const OperatorRows& turns(const char* what, const char* members, const QStringList& results) const {
        QTest::addRow("%s %s", id, what) << QString(id) << QString(members) << results;
        return *this;
    }
    const OperatorRows& leaves(const char* what, const char* members) const {
        return turns(qPrintable(QString("leaves ") + what), members, {});
    }
};

void addConditionRows() {
    OperatorRows{"conditional-boundary"}
        .turns("lets in the limit", "boolean f(int a) { return «a < 3»; }", {"a <= 3"})
        .turns("shuts out the limit", "boolean f(int a) { return «a /* < */ >= 3»; }", {"a /* < */ > 3"})
        .leaves("generic types", "List<List<String>> names = new ArrayList<>();");
    OperatorRows{"negated-condition"}
        .turns("flips a comparison", "boolean f(int a) { return «a < 3»; }", {"a >= 3"})
        .turns("flips an equality", "boolean f(Object a) { return «a == null»; }", {"a != null"})
        .turns("adds a not", "void f(List<A> l) { while («l.isEmpty()») {} }", {"!l.isEmpty()"})
        .turns("takes a not away with its brackets", "boolean f(boolean a) { return «!(a ^ a)»; }", {"a ^ a"})
        .turns("brackets an instanceof", "void f(Object o) { if («o instanceof A») {} }", {"!(o instanceof A)"})
        .leaves("a pattern whose variable is used", "void f(Object o) { if (o instanceof A a) a.f(o); }");
    OperatorRows{"always-true"}
        .turns("forces an if", "void f(int a) { if («a > 0») a++; }", {"true"})
        .turns("forces a choice", "int f(int a) { return «a > 0» ? 1 : 2; }", {"true"})
        .leaves("loops, after which code would be unreachable", "int f(int a) { while (a > 0) a--; return a; }")
        .leaves("a condition that assigns", "int f(int a) { int b; if ((b = a) > 0) a++; return b; }");
    OperatorRows{"always-false"}
        .turns("forces an if", "void f(int a) { if («a > 0») a++; }", {"false"})
        .leaves("guards to dropped-guard", "void f(int a) { if (a > 0) return; a++; }");
    OperatorRows{"logical"}
        .turns("swaps and for or", "boolean f(boolean a) { return «a && !a»; }", {"a || !a"})
        .turns("brackets the start of a chain", "boolean a, b, c, d = «a && b && c»;", {"(a || b) && c", "a && b || c"})
        .turns("keeps operands together", "boolean a, b, c, d = «a || b || c»;", {"(a || b) && c", "a && b || c"})
        .leaves("what binds a variable", "boolean f(Object o) { return o instanceof A a && a.f(o); }");
    OperatorRows{"dropped-null-check"}
        .turns("drops a clause", "boolean f(String s) { return «s != null && s.isEmpty()»; }", {"s.isEmpty()"})
        .turns("drops a guard", "int f(String s) {«if (null == s) return 0;» return 1; }", {""})
        .turns("drops requireNonNull", "A a; A(A b) { a = «Objects.requireNonNull(b, null + \"\")»; }", {"b"})
        .leaves("other checks", "boolean f(String s) { return s == \"null\" || s.isEmpty(); }");
    OperatorRows{"dropped-guard"}
        .turns("leaves blank lines and comments",
               "void f(int a) {\n«  if (a < 0) { // why\n    // because\n    throw new Error();\n  }»\n}",
               {"   // why\n    // because\n\n"})
        .leaves("the only way out of a loop", "int f(int a) { for (;;) { if (a++ > 9) break; } return a; }")
        .leaves("an if that carries on", "void f(int a) { if (a < 0) a = 0; }")
        .leaves("a guard that binds", "void f(Object o) { if (!(o instanceof A a)) return; a.f(o); }");
    OperatorRows{"dropped-clause"}
        .turns("drops either side", "boolean a, b, c = «a && (b || a)»;", {"b || a", "a", "a && (a)", "a && (b)"})
        .turns("keeps the lines", "void f(boolean a, boolean b) {\n  if («a\n      && b) {»\n  }\n}",
               {"b) {\n", "a) {\n"});
}

void addCalculationRows() {
    OperatorRows{"arithmetic"}
        .turns("changes one sign at a time", "int a, b = «a + a * a % a»;",
               {"a - a * a % a", "a + a / a % a", "a + a * a * a"})
        .turns("does not glue signs", "int a, b = «a+-a»;", {"a- -a"})
        .turns("takes boxes", "Long a, b = «a - a»;", {"a + a"})
        .leaves("strings", "int a; String s = a + \"\" + a;")
        .leaves("what would stay the same", "int a, b = a * 1 + 0;")
        .leaves("a constant that must fit a byte", "byte b = 200 - 100;");
    OperatorRows{"bitwise"}
        .turns("swaps and for or", "int a, b = «a & 1»;", {"a | 1"})
        .turns("brackets what now binds less", "int a, b = «a & 1 ^ 2»;", {"(a | 1) ^ 2", "a & 1 & 2"})
        .leaves("a choice of exceptions", "void f() { try { f(); } catch (Error | RuntimeException e) {} }");
    OperatorRows{"shift"}
        .turns("turns round", "int a, b = «a << 2 >>> 3»;", {"a >> 2 >>> 3", "a << 2 << 3"})
        .leaves("nested generic types", "List<List<A>> l;");
    OperatorRows{"compound-assignment"}
        .turns("takes away", "void f(int a) { «a += 2»; }", {"a -= 2"})
        .turns("shifts back", "void f(long a) { «a >>>= 2»; }", {"a <<= 2"})
        .leaves("strings", "void f(String s) { s += 2; }");
    OperatorRows{"overwritten-total"}
        .turns("assigns", "void f(long sum, int n) { «sum += n»; }", {"sum = n"})
        .leaves("a hidden cast", "void f(int sum, double n) { sum += n; }");
    OperatorRows{"increment"}
        .turns("counts down", "void f(int a) { «a++; --a;» }", {"a--; --a;", "a++; ++a;"})
        .turns("does not glue signs", "int a, b = «a-++a»;", {"a- --a"});
    OperatorRows{"unary"}
        .turns("drops a minus", "int f(int a) { return«-a»; }", {" a"})
        .turns("keeps brackets that are needed", "int a, b = 2 * «~(a + 1)»;", {"(a + 1)"})
        .leaves("a subtraction", "int a, b = a - a;");
    OperatorRows{"off-by-one"}
        .turns("ends a loop early", "void f(int n) { for (int i = 0; «i < n»; i++) {} }", {"i < n - 1"})
        .turns("forgets a minus one", "int f(int[] a) { return a[«a.length - 1»]; }", {"a.length"})
        .turns("miscounts a position", "String f(String s, int n) { return s.substring(«n >> 1»); }",
               {"(n >> 1) + 1", "(n >> 1) - 1"})
        .turns("counts too early", "int a, b = «a++»;", {"++a"})
        .leaves("a key", "A f(Map<Integer, A> m, int n) { return m.get(n); }")
        .leaves("an increment whose value is unused", "void f(int a) { a++; }");
}

void addValueRows() {
    OperatorRows{"moved-limit"}
        .turns("goes both ways", "int a; boolean b = a > «0»;", {"1", "-1"})
        .leaves("other numbers", "int a = 3;");
    OperatorRows{"number"}
        .turns("goes both ways", "int a = «60»;", {"61", "59"})
        .turns("keeps hexadecimal", "int a = «0x0F»;", {"0x10", "0x0E"})
        .turns("wraps all bits", "int a = «0xffffffff»;", {"0x00000000", "0xfffffffe"})
        .turns("keeps groups and suffix", "long a = «1_000L»;", {"1_001L", "999L"})
        .turns("keeps a float a float", "float a = «1.5f»;", {"2.5f", "0.5f"})
        .turns("keeps a double a double", "Double a = «0.0»;", {"1.0"})
        .turns("stays inside an int", "int a = «-2147483648»;", {"-2147483647"})
        .turns("stays inside a byte", "byte[] a = {«127»};", {"126"})
        .leaves("serialVersionUID", "private static final long serialVersionUID = 1L;")
        .leaves("case labels and their constants",
                "static final int X = 1, Y = X + 1; void f(int a) { switch (a) { case Y: case 3: } }");
    OperatorRows{"boolean"}
        .turns("flips", "boolean a = «true»;", {"false"})
        .leaves("an endless loop", "int f() { while (true) {} }");
    OperatorRows{"character"}
        .turns("takes the next", "char c = «'a'»;", {"'b'"})
        .turns("needs no escape", "char c = «'['»;", {"'x'"});
    OperatorRows{"string"}
        .turns("empties", "String s = «\"full\"»;", {"\"\""})
        .turns("fills", "String s = «\"\"»;", {"\"x\""})
        .turns("keeps a text block's lines", "String s = «\"\"\"\n  a // b\n  \"\"\";»\n", {"\"\";\n\n"})
        .leaves("annotations", "@SuppressWarnings(\"all\") int a;");
    OperatorRows{"return-true"}
        .turns("answers for a method", "Boolean f(int a) { return «a > 0»; }", {"true"})
        .turns("answers for a lambda", "java.util.function.Predicate<String> p = s -> «s.isEmpty()»;", {"true"})
        .leaves("a lambda that returns nothing", "void f(List<A> l) { l.forEach(a -> l.add(a)); }")
        .leaves("what is true already", "static final boolean YES = true; boolean f() { return YES; }");
    OperatorRows{"return-false"}.turns("answers", "boolean f(int a) { return «a > 0»; }", {"false"});
    OperatorRows{"return-zero"}
        .turns("fits a box", "Long f(long a) { return «a»; }", {"0L"})
        .leaves("a zero", "long f() { return 0; }")
        .leaves("all that a catch is there for",
                "int f(Reader r) { try { return r.read(); } catch (IOException e) { throw new Error(); } }");
    OperatorRows{"return-empty"}
        .turns("gives a list", "Collection<A> f(Set<A> s) { return «s»; }", {"List.of()"})
        .turns("names what is not imported", "java.util.stream.Stream<A> f(Set<A> s) { return «s.stream()»; }",
               {"java.util.stream.Stream.empty()"})
        .leaves("what is empty already", "List<A> f() { return Collections.emptyList(); }");
    OperatorRows{"return-null"}
        .turns("answers for any object", "<T> T f(T t) { return «t»; }", {"null"})
        .leaves("types with an empty value", "String f(String s) { return s; } Integer g(int a) { return a; }");
}

void addStatementRows() {
    OperatorRows{"removed-statement"}
        .turns("leaves a blank line", "void f(int a) {\n«\ta++;»\n}", {""})
        .turns("leaves braces for a body", "void f(int a) { if (a > 0) «a--;» }", {"{}"})
        .turns("spares the first value", "int f() { int a; a = 1;«a = 2;» return a; }", {""})
        .leaves("the parts of a for", "void f(int a) { for (a = 0; a < 3; a++) {} }");
    OperatorRows{"removed-call"}
        .turns("keeps a comment", "void f(int a) {«f(/* why */ a);» }", {" /* why */"})
        .turns("empties an arrow case", "void f(int a) { switch (a) { default -> «f(a);» } }", {"{}"})
        .turns("removes one of two throwers",
               "void f(Reader r) { try {«r.close(); r.reset(); r.close();» } catch (IOException e) {} }",
               {" r.reset(); r.close();", "r.close(); r.reset(); "})
        .leaves("a call of another constructor", "A() { this(1); } A(int a) { super(); }");
    OperatorRows{"forgotten-update"}
        .turns("forgets a field", "int[] n; void f() {«this.n[0]++;» }", {""})
        .turns("forgets a collection", "List<A> l; void f() {«l.add(this);» }", {""})
        .leaves("a final field", "final int n; A() { n = 1; }")
        .leaves("a value that the field has anyway", "int n; A() { n = 0; }");
    OperatorRows{"lost-break"}
        .turns("falls through, but not at the end",
               "int f(int a) { int b; switch (a) { case 1: b = 1;«break;» default: b = 2; break; } return b; }", {""})
        .turns("loops on", "void f(int a) { while (a > 0) if (a == 3) { a--;«break;» } }", {""})
        .leaves("a final variable",
                "int f(int a) { final int b; switch (a) { case 1: b = 1; break; default: b = 2; } return b; }")
        .leaves("the only way on",
                "int f(int a) { switch (a) { case 1: a++; break; default: throw new Error(); } return a; }");
    OperatorRows{"wrong-exception"}
        .turns("confuses state and argument", "void f() { throw new «IllegalArgumentException»(); }",
               {"IllegalStateException"})
        .turns("replaces a checked one", "void f(String s) throws IOException { throw new «IOException»(s); }",
               {"IllegalArgumentException"})
        .leaves("arguments that no other takes", "void f() { throw new IndexOutOfBoundsException(1); }");
}

void addCallRows() {
    OperatorRows{"swapped-arguments"}
        .turns("swaps neighbours", "void f(int a, int b, long c) { f(«a,\n  b + 1», c); }", {"b + 1,\n  a"})
        .leaves("an order that does not matter", "int a, b, c = Math.max(a, b);");
    OperatorRows{"sibling-method"}
        .turns("takes max for min", "int a = Math.«min»(1, 2);", {"max"})
        .turns("searches from the end", "String s; int a = s.«indexOf»('a');", {"lastIndexOf"})
        .turns("looks at the start", "String s; boolean a = s.«endsWith»(s);", {"startsWith"})
        .turns("takes one of the class's", "void turnLeft() {} void turnRight() {} void f() { «turnLeft»(); }",
               {"turnRight"})
        .leaves("a call that has no twin", "String s; boolean a = s.startsWith(s, 1); A b = new Stack<A>().peek();");
    OperatorRows{"skipped-call"}
        .turns("keeps the receiver", "String s, t = «s.trim()»;", {"s"})
        .turns("keeps the argument together", "int a, b = 2 * «Math.abs(a - 1)»;", {"(a - 1)"})
        .leaves("statements and other types", "void f(StringBuilder s) { s.append(s.length()); }");
    OperatorRows{"identity-for-equals"}
        .turns("compares references", "String s, t; boolean b = «s.equals(t)»;", {"s == t"})
        .turns("takes in a not", "String s, t; boolean b = «!Objects.equals(s, t)»;", {"s != t"})
        .leaves("types that cannot be compared", "String s; Integer n; boolean b = s.equals(n);");
    OperatorRows{"leaked-collection"}
        .turns("hands out a list", "ArrayList<A> l; List<A> f() { return «List.copyOf(l)»; }", {"l"})
        .turns("hands out an array", "int[] a; int[] f() { return «Arrays.copyOf(a, a.length)»; }", {"a"})
        .turns("keeps the caller's", "final Set<A> s; A(Set<A> t) { s = «new HashSet<>(t)»; }", {"t"})
        .leaves("a copy of another type", "Set<A> s; List<A> f() { return new ArrayList<>(s); }");
    OperatorRows{"wrong-variable"}
        .turns("takes the two nearest", "int f(int a, int b, int c, long d, int e) { return «a»; }", {"e", "c"})
        .turns("reaches a hidden field", "int a; int f(int a) { return «a»; }", {"this.a"})
        .turns("writes another field", "int a, b; void f() { this.«a» = 1; }", {"b"})
        .turns("takes another constant", "enum E { X, Y } E e = E.«X»;", {"Y"})
        .leaves("what is out of scope", "int f(int a) { { int b = 1; } int c = a, d = 2; return 0; }")
        .leaves("what has no value yet", "int f(int a) { int b; return a; }")
        .leaves("another T", "class B<T> { T t; <T> T f(T a) { return a; } }")
        .leaves("fields in static code", "int b; static int f(int a) { return a; }")
        .leaves("fields before this()", "int b; A(long c) {} A(int a) { this((long) a); }")
        .leaves("a final field before it is set", "final int b; A(int a) { b = a; }")
        .leaves("what a lambda cannot capture", "void f(int a, int b) { b++; Runnable r = () -> f(a, 0); }");
}

} // namespace

class OperatorsTest : public QObject {
    Q_OBJECT

private slots:
    void makesExactly_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("members");
        QTest::addColumn<QStringList>("results");
        addConditionRows();
        addCalculationRows();
        addValueRows();
        addStatementRows();
        addCallRows();
    }

    void makesExactly() {
        QFETCH(QString, id);
        QFETCH(QString, members);
        QFETCH(QStringList, results);
        const QString marked = "import java.io.*; import java.util.*; class A { " + members + " }";
        const QString before = marked.section(u'«', 0, 0);
        const QString after = marked.section(u'»', 1);
        const Compilation original =
            compile(test::sharedWorker(), {{QString(marked).remove(u'«').remove(u'»')}}, {}, WithTree::Yes, {});
        QVERIFY2(original.succeeded(), qPrintable(rejectionFor(original).message));

        QStringList made;
        for (const Mutation& mutation : mutationsOf(*original.tree)) {
            if (id != mutation.op->id)
                continue;
            const QString mutant = mutated(*original.tree, mutation);
            QVERIFY2(mutant.startsWith(before) && mutant.endsWith(after), qPrintable(mutant));
            made << mutant.sliced(before.size()).chopped(after.size());
            const Compilation compiled = compile(test::sharedWorker(), {{mutant}}, {}, WithTree::No, {});
            QVERIFY2(compiled.succeeded(), qPrintable(rejectionFor(compiled).message));
            QVERIFY2(!std::ranges::equal(compiled.classes, original.classes, {}, &ClassFile::code, &ClassFile::code),
                     qPrintable("The same bytecode: " + mutant));
        }
        QCOMPARE(made.join(" ¦ "), results.join(" ¦ "));
        QCOMPARE(made.size(), results.size());
    }
};

DUEL_TEST(OperatorsTest)

} // namespace duel

#include "operators_test.moc"
