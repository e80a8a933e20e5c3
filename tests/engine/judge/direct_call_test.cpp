#include "engine/jvm/test_run.h"
#include "tests/support/playground.h"
#include "tests/support/suite.h"

#include <QTest>

namespace duel::test {

/// A test that is called without JUnit must end as it does under JUnit.
class DirectCallTest : public QObject {
    Q_OBJECT

    static constexpr auto counter = R"(public class C {
        public static int f() { return 1; }
        public static boolean underJUnit() {
            return java.util.Arrays.toString(new Throwable().getStackTrace()).contains("org.junit.");
        }
    })";

    static QString withImports(const QString& source, int junit) {
        return (junit == 4 ? "import org.junit.*; import static org.junit.Assert.*;"
                           : "import org.junit.jupiter.api.*; import static org.junit.jupiter.api.Assertions.*;") +
               source;
    }

    CompiledSubject subject_{{.source = counter}, sharedWorker(), {}};
    JudgeContext context_{sharedWorker(), subject_};

    Run run(const QString& source, int junit, bool direct) const {
        const Compilation compilation = compile(context_.worker, {{withImports(source, junit), SourceRole::Test}},
                                                subject_.program(), WithTree::No, {});
        if (!compilation.succeeded())
            throw InputError(rejectionFor(compilation).message);
        const TestClass test{"T", junit == 4 ? Framework::JUnit4 : Framework::JUnit5, compilation.classes};
        return (direct ? callTest : runTest)(context_.worker, subject_.program(), test, Budget::onClass(), {});
    }

    QString outcome(const QString& source) const {
        const auto mutant = admitMutant(context_, replaced(counter, "return 1", "return 2"), std::nullopt);
        const CompiledTest test = restoreTests(context_, {withImports(source, 5)}).front();
        return nameOf(outcomeOf(context_, std::get<CompiledMutant>(mutant), test));
    }

private slots:
    void onlyAClassThatAsksNothingOfJUnitIsCalled_data() {
        QTest::addColumn<int>("junit");
        QTest::addColumn<QString>("source");
        QTest::addColumn<bool>("called");
        const QString method = "public void t() { System.out.print(C.underJUnit()); }";
        const auto row = [&](const char* name, int junit, const QString& source, bool called) {
            QTest::newRow(name) << junit << source.arg(method) << called;
        };
        row("JUnit 5", 5, "class T { @Test %1 }", true);
        row("JUnit 4", 4, "public class T { @Test %1 }", true);
        row("names and fakes", 5, R"(class T { int n; static class F { } @DisplayName("x") @Test %1 })", true);
        row("set-up", 5, "class T { int n; @BeforeEach void up() { n = 1; } @Test void u() { n /= n; } @Test %1 }",
            true);
        row("set-up in JUnit 4", 4, "public class T { @Before public void up() { } @Test %1 }", true);
        row("two set-ups", 5, "class T { @BeforeEach void a() { } @BeforeEach void b() { } @Test %1 }", false);
        row("tests in a static class", 5, "class T { static class N { @Test void u() { } } @Test %1 }", false);
        row("tear-down", 4, "public class T { @After public void down() { } @Test %1 }", false);
        row("an annotated class", 5, "@TestInstance(TestInstance.Lifecycle.PER_CLASS) class T { @Test %1 }", false);
        row("a disabled method", 5, "class T { @Disabled @Test void no() { fail(); } @Test %1 }", false);
        row("a private method", 5, "class T { @Test private void no() { fail(); } @Test %1 }", false);
        row("a parameter", 5, "class T { T(TestInfo info) { } @Test %1 }", false);
        row("a superclass", 5, "class S { @BeforeEach void up() { } } class T extends S { @Test %1 }", false);
        row("an interface", 5, "interface I { @Test default void u() { } } class T implements I { @Test %1 }", false);
        row("a nested test", 5, "class T { @Nested class N { @Test void u() { } } @Test %1 }", false);
        row("the other JUnit", 5, "class T { @org.junit.Test public void no() { fail(); } @Test %1 }", false);
        row("an expected exception", 4,
            "public class T { @Test(expected = Error.class) public void u() { fail(); } @Test %1 }", false);
        row("a rule", 4,
            "public class T { @Rule public org.junit.rules.TestName name = new org.junit.rules.TestName(); @Test %1 }",
            false);
    }

    void onlyAClassThatAsksNothingOfJUnitIsCalled() {
        QFETCH(int, junit);
        QFETCH(QString, source);
        QFETCH(bool, called);
        const Run direct = run(source, junit, true);
        const Run usual = run(source, junit, false);
        QCOMPARE(direct.output, QString(called ? "false" : "true"));
        QCOMPARE(nameOf(direct.end), nameOf(usual.end));
        QCOMPARE(direct.tests, usual.tests);
    }

    void methodsRunInJUnitsOrderOnFreshInstances() {
        QString source = "public class T { int uses;";
        for (const char* name : {"zebra", "Aa", "BB", "a", "testWithALongName", "b2", "check"})
            source += QString(R"(@Test public void %1() { System.out.print("%1" + uses++ + Thread.interrupted());
                                 Thread.currentThread().interrupt(); })")
                          .arg(name);
        for (const int junit : {4, 5}) {
            const Run direct = run(source + '}', junit, true);
            const Run usual = run(source + '}', junit, false);
            QCOMPARE(direct.output.count("0false"), 7);
            QCOMPARE(direct.output, usual.output);
            QCOMPARE(direct.steps, usual.steps);
        }
    }

    void aFailedAssumptionIsNoFailure() {
        QCOMPARE(outcome("class T { @Test void t() { Assumptions.assumeTrue(C.f() == 1); } }"), "skipped");
        QCOMPARE(outcome("class T { @Test void a() { Assumptions.assumeTrue(C.f() == 1); }"
                         "@Test void b() { assertEquals(1, C.f()); } }"),
                 "failed");
    }

    void aTestThatNeedsJUnitAroundItGetsIt() {
        QCOMPARE(outcome("class T { @Test void t() { assertTrue(C.underJUnit()); } }"), "survived");
        QCOMPARE(outcome("class T { @Test void t() { assertTrue(C.underJUnit()); assertEquals(1, C.f()); } }"),
                 "failed");
    }
};

DUEL_TEST(DirectCallTest)

} // namespace duel::test

#include "direct_call_test.moc"
