#include "engine/java/test_template.h"
#include "engine/rules/assertions.h"
#include "engine/rules/class_uses.h"
#include "engine/rules/fair_play.h"
#include "tests/support/playground.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace duel;
using namespace duel::test;

class TestRulesTest : public QObject {
    Q_OBJECT

    const QString source = R"(import java.util.*;
public class C {
    public interface Port { int read(); }
    public static class Part { int size() { return 1; } }
    public C() { this(one()); }
    C(int n) { check(n); }
    static int one() { return 1; }
    static void check(int n) { if (n < 0) throw new IllegalArgumentException("negative"); }
    int twice(int n) { return n * one() + n * one(); }
    int use(Port port) { return port.read(); }
    int roll(Random dice) { return dice.nextInt(6); }
    void each(Runnable action) { action.run(); }
    int sum(int n) { return java.util.stream.IntStream.range(0, n).map(this::twice).sum(); }
    void spin() { while (true) { } }
})";

    static std::shared_ptr<const SyntaxTree> treeOf(const QString& test, const CompiledSubject& subject) {
        return compile(sharedWorker(), {{test, SourceRole::Test}}, subject.program(), WithTree::Yes, {}).tree;
    }

    static void whole(const char* name, const QString& test, const QString& expected = "accepted") {
        QTest::newRow(name) << test << expected;
    }

    static void body(const char* statements, const QString& expected = "accepted") {
        whole(statements, testWith(statements), expected);
    }

    static void shapeRows() {
        const QString imports = "import org.junit.jupiter.api.*;\n";
        const QString one = "rule: Line %1: A test is one class with one test method";
        const QString plain = "rule: Line 2: A test may not be disabled";
        whole("any name", imports + "public class Whatever { @Test void x() { } }");
        whole("the name Test", "public class Test { @org.junit.Test public void x() { } }");
        whole("set-up and helpers",
              testWith("assertEquals(2, help());",
                       "C c; @BeforeEach void up() { c = new C(); } int help() { return c.twice(1); }"));
        whole("CRLF and a BOM", QChar(QChar::ByteOrderMark) + testWith("new C();").replace("\n", "\r\n"));
        whole("nothing", "", one.arg(1));
        whole("no test method", "class T { }", one.arg(1));
        whole("two test methods", testWith("", "@Test void other() { }"), one.arg(5));
        whole("two classes", testWith("") + "class U { }", one.arg(6));
        whole("a private test method", imports + "class T { @Test private void x() { } }", one.arg(2));
        whole("a JUnit 4 class that is not public", "class T { @org.junit.Test public void x() { } }",
              "fails-on-original");
        whole("the class's own name", imports + "class C { @Test void x() { } }",
              "rule: Line 2: A test class may not take the place");
        whole("another package", "package p;\n" + testWith("new C();"),
              "rule: Line 1: A test lives in the class's package");
        whole("disabled", imports + "class T { @Disabled @Test void x() { } }", plain);
        whole("ignored", imports + "public class T { @org.junit.Ignore @org.junit.Test public void x() { } }", plain);
        whole("conditional",
              imports + "class T { @org.junit.jupiter.api.condition.DisabledIf(\"x\") @Test void x() { } }", plain);
        whole("repeated", imports + "class T { @RepeatedTest(2) void x() { } }", plain);
        whole("dynamic", imports + "class T { @TestFactory java.util.List<DynamicTest> x() { return null; } }", plain);
        whole("parameterized", imports + "class T { @org.junit.jupiter.params.ParameterizedTest void x(int n) { } }",
              plain);
        whole(
            "Mockito's runner",
            "@org.junit.runner.RunWith(org.mockito.junit.MockitoJUnitRunner.class) public class T { @org.mockito.Mock C.Port port; "
            "@org.junit.Test public void x() { new C().use(port); } }");
        body("Assumptions.assumeTrue(false);", "rule: Line 2: A test may not be skipped");
        body("new C().twice();", "compile-error: Line 3: method twice in class C cannot be applied");
        body("assertEquals(3, new C().twice(1));",
             "fails-on-original: A test must pass on the class, and this one fails. Only then does its failure on "
             "a mutant show a bug.\nLine 3: "
             "org.opentest4j.AssertionFailedError: expected: <3> but was: <2>");
        body("new C().spin();", "fails-on-original");
    }

    static void controlRows() {
        for (const char* code :
             {"for (;;) break;", "for (int n : new int[0]) { }", "while (C.one() > 1) { }", "do { } while (false);",
              "if (true) { }", "switch (1) { }", "int n = switch (1) { default -> 1; };", "int n = true ? 1 : 2;",
              "boolean b = true && true;", "Runnable r = () -> assertTrue(true || true);"})
            body(code, "rule: Line 3: A test has no loops");
        whole("recursion",
              testWith("again(1);", "void again(int n) { try { again(1 / n - 1); } catch (Exception e) { } }"),
              "rule: Line 5: A test has no loops");
        body("String diff = \"if (a && b) for\"; // while");
        body(
            "try { C.check(-1); fail(); } catch (IllegalArgumentException e) { assertEquals(\"negative\", e.getMessage()); }");
    }

    static void assertionRows() {
        const QString three = "rule: Line 3: A test has at most 2 assertions, and this one has 3";
        body("assertTrue(true); assertFalse(false);");
        body("assertTrue(true); assertFalse(false); assertNull(null);", three);
        body("assertTrue(true); assertThrows(Error.class, () -> fail());", three);
        body("assert true; org.junit.Assert.assertTrue(true); org.hamcrest.MatcherAssert.assertThat(\"\", true);",
             three);
        body("assertAll(() -> assertTrue(true), () -> assertTrue(true));");
        body("assertThat(1).as(\"one\").isPositive().isLessThan(2);");
        body("assertThat(1).isPositive().isLessThan(2).isNotNull();", three);
        body(
            "var port = mock(C.Port.class); when(port.read()).thenReturn(1); new C().use(port); verify(port).read(); verifyNoMoreInteractions(port);");
        body(
            "var port = mock(C.Port.class); verify(port, never()).read(); inOrder(port).verifyNoMoreInteractions(); assertTrue(true);",
            three);
        whole("a helper called twice", testWith("is(); is();", "void is() { assertTrue(true); }"));
        whole("a helper called three times", testWith("is(); is(); is();", "void is() { assertTrue(true); }"),
              "rule: Line 5: A test has at most 2");
        whole("a method that is only named like one",
              testWith("assertNothing(); assertNothing(); assertNothing();", "void assertNothing() { }"));
    }

    static void callRows() {
        const QString tooMany = "rule: Line 2: A test makes at most 25 calls into the class, and this one makes 26";
        body("C c = new C(); IntStream.range(0, 24).map(c::twice).sum();");
        body("C c = new C(); IntStream.range(0, 25).map(c::twice).sum();", tooMany);
        body("IntStream.range(0, 26).forEach(C::new);", tooMany);
        body("C c = new C(); c.each(() -> IntStream.range(0, 24).forEach(c::twice));", tooMany);
        body("assertThrows(Exception.class, () -> new C(-1)); IntStream.range(0, 25).forEach(C::check);", tooMany);
        body("new C().sum(1000);");
    }

    static void spyAndFairPlayRows() {
        const QString spy = "rule: Line 3: A test may not override, mock or spy";
        for (const char* code :
             {"new C() { int twice(int n) { return 0; } };", "spy(new C());", "Object o = new C(); spy(o);",
              "mock(C.class);", "mock(C.Part.class, CALLS_REAL_METHODS);"})
            body(code, spy);
        whole(
            "a spy on the first line",
            "class T { Object c = new C(), o = org.mockito.Mockito.spy(c);\n@org.junit.jupiter.api.Test void x() { } }",
            "rule: Line 1: A test may not override, mock or spy");
        for (const char* code :
             {"new C().use(new C.Port() { public int read() { return 1; } });", "new C().use(() -> 1);",
              "mock(C.Part.class);", "System.out.println(new int[0].clone().length + int.class.getName());",
              "new C() { public String toString() { return \"\"; } };", "new C().roll(new Random(1));",
              "new C().roll(mock(Random.class));", "assertEquals(C.class, new C().getClass());",
              "assertThat(List.of(1)).extracting(n -> n + 1);"})
            body(code);
        for (const char* code : {"new C().roll(new Random());", "System.console();", "C.class.getDeclaredMethods();",
                                 "System.nanoTime();", "assertThat(new C()).usingRecursiveComparison();",
                                 "assertThat(new C()).extracting(\"n\");", "org.hamcrest.Matchers.hasProperty(\"n\");",
                                 "refEq(1);", "assertTimeout(java.time.Duration.ZERO, () -> { });",
                                 "org.junit.platform.commons.support.ReflectionSupport.newInstance(C.class);"})
            body(code, "rule: Line 3: Fair play: a test may not bring in");
    }

private slots:
    void rule_data() {
        QTest::addColumn<QString>("test");
        QTest::addColumn<QString>("expected");
        shapeRows();
        controlRows();
        assertionRows();
        callRows();
        spyAndFairPlayRows();
    }

    void rule() {
        QFETCH(QString, test);
        QFETCH(QString, expected);
        static const CompiledSubject subject({.source = source}, sharedWorker(), {});
        const auto admitted = admitTest({sharedWorker(), subject}, normalized(test), {});
        const auto* rejection = std::get_if<Rejection>(&admitted);
        const QString answer = rejection ? summary(*rejection) : "accepted";
        QVERIFY2(answer.startsWith(expected), qPrintable(answer));
    }

    void onlyCallsOfTheClassesOwnCodeCountAsWritten() {
        const CompiledSubject subject({.source = source}, sharedWorker(), {});
        const QString test =
            testWith("C c = new C(); C.Port port = () -> 1; port.read(); new IllegalArgumentException(); c.twice(1);");
        QCOMPARE(writtenCalls(*treeOf(test, subject), subject.tree()), 2);
    }

    void anOrdinarySuiteMayPrintAndSetATimeLimit() {
        const CompiledSubject subject({.source = source}, sharedWorker(), {});
        const auto isFair = [&](const QString& statements) {
            const auto suite = treeOf(testWith(statements), subject);
            return unfairUsesOfSuite(*suite, subject.tree(), subject.program()).empty();
        };
        QVERIFY(isFair("System.out.println(); new Error().printStackTrace();"));
        QVERIFY(isFair("assertTimeout(java.time.Duration.ZERO, () -> { });"));
        QVERIFY(!isFair("System.nanoTime();"));
    }

    void limitsAndLibrariesAreOptions() {
        Playground game(source, {.testLimits = {.assertions = 3, .calls = 1, .libraries = {Library::Mockito}}});
        QCOMPARE(summary(game.defend("assertTrue(true); assertTrue(true); assertNotNull(mock(C.Port.class));")),
                 "accepted");
        QVERIFY(summary(game.defend("new C().twice(1);")).contains("at most 1 call into"));
        QVERIFY(summary(game.defend("assertThat(1);")).contains("does not allow AssertJ"));
        QVERIFY(summary(game.defend("org.hamcrest.Matchers.is(1);")).contains("does not allow Hamcrest"));
    }

    void theTemplateIsAnAcceptedTest() {
        for (const char* text : {"package a.b; class C { }", "public class Test { }", "record List(int n) { }"}) {
            for (const std::vector<Library>& libraries : {TestLimits().libraries, {Library::Hamcrest}, {}}) {
                Playground game(text, {.testLimits = {.libraries = libraries}});
                const Setup setup = game.match().state().setup();
                TestTemplate test = testTemplate(setup.subject, setup.options.testLimits);
                test.source.insert(test.cursor, "assertEquals(\"" + setup.subject.name + "\", " + setup.subject.name +
                                                    ".class.getSimpleName());");
                QCOMPARE(summary(submit(game.match(), {MoveKind::Defend, test.source})), "accepted");
            }
        }
    }
};

DUEL_TEST(TestRulesTest)
#include "test_rules_test.moc"
