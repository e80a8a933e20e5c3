#include "engine/grading/marking.h"
#include "engine/java/outline.h"
#include "tests/engine/packs/toll.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

namespace duel::test {

/// One suite that kills three mutants, sent in many ways.
class PackingTest : public QObject {
    Q_OBJECT

    /// "%A", "%B" and "%C" stand for assertions on `toll` that kill one mutant each, and "%J" and "%O" for the imports
    /// of Jupiter and of JUnit 4. "=== path" begins another file.
    static std::vector<SourceFile> filesOf(QString text) {
        text.replace("%A", "assertEquals(5, toll.fee(2));").replace("%B", "toll.pay(1); assertEquals(5, toll.paid());");
        text.replace("%C", "assertEquals(90, toll.fee(20));").replace("%T", "Toll toll = new Toll();");
        text.replace("%J", "import org.junit.jupiter.api.*; import static org.junit.jupiter.api.Assertions.*; "
                           "import org.junit.jupiter.params.*; import org.junit.jupiter.params.provider.*;");
        text.replace("%O", "import org.junit.*; import org.junit.rules.*; import org.junit.runner.RunWith; "
                           "import org.junit.runners.*; import static org.junit.Assert.*;");
        std::vector<SourceFile> files;
        for (const QString& file : ("T.java " + text).split("=== "))
            files.push_back({file.section(' ', 0, 0), file.section(' ', 1)});
        return files;
    }

    static Exercise homework(const QString& package) {
        Exercise exercise =
            toll::exercise("toll", ExerciseKind::Defender, {toll::boundary(), toll::refund(), toll::higherCap()});
        exercise.tests.clear();
        exercise.classUnderTest.source.prepend(package);
        for (JavaFile& mutant : exercise.mutants)
            mutant.source.prepend(package);
        return exercise;
    }

    struct Homework {
        explicit Homework(const QString& package) : compiled(homework(package), sharedWorker()) {}

        Marking markingOf(const QString& text) const {
            Exercise lift{.name = "lift", .classUnderTest = {"Lift.java", "class Lift {}"}};
            const DividedWork work =
                WorkDivider(toll::packOf({compiled.exercise(), lift})).divide({.files = filesOf(text)});
            return mark(scheme, work.byExercise.at("toll"), sharedWorker(), {});
        }

        CompiledExercise compiled;
        MarkingScheme scheme{compiled, sharedWorker(), {}};
    };

    static QString leftOutOf(const Marking& marking) {
        QStringList parts;
        for (const LeftOut& part : marking.leftOut)
            parts << QString("%1:%2 %3").arg(part.place, QString::number(part.line), part.name).trimmed();
        return parts.join(", ");
    }

    std::optional<Homework> unnamed_;
    std::optional<Homework> packaged_;

private slots:
    void initTestCase() {
        unnamed_.emplace("");
        packaged_.emplace("package roads;");
    }

    void theSameTestsEarnTheSameMark_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("leftOut");
        const QString three = " %T @Test void a() { %A } @Test void b() { %B } @Test void c() { %C }\n";
        const QString old = QString(three).replace("void", "public void");
        const auto row = [](const char* name, const QString& text, const QString& leftOut = {}) {
            QTest::newRow(name) << text << leftOut;
        };

        row("plain", "%J class T {" + three + '}');
        row("another package", "package ada.hw1;\n%J class T {" + three + '}');
        row("the class imported from the student's package",
            "package tests; import ada.Toll; import static ada.Toll.*; import ada.*; %J class T {" + three +
                "@Test void d() { ada.Toll other = new ada.Toll(); assertTrue(CAP > 0); } } === Toll.java package ada; public class Toll {}");
        row("a helper in a second file",
            "package a; import static b.Fees.*; import b.Fees.Maker; %J class T { Toll toll = new Maker().make(); @Test void a() { expect(5, toll, 2); } "
            "@Test void b() { %B } @Test void c() { expect(MOST, toll, 20); } } === b/Fees.java package b; %J public class Fees { static final int MOST = 90; "
            "public static class Maker { Toll make() { return new Toll(); } } static void expect(int fee, Toll t, int axles) { assertEquals(fee, t.fee(axles)); } }");
        row("a base class in a second file",
            "%J class T extends Base { @Test void a() { %A } @Test void b() { %B } } === Base.java %J abstract class Base { Toll toll; "
            "@BeforeEach void up() { toll = new Toll(); } @Test void c() { %C } }");
        row("tests in an interface",
            "class T implements Fees<String> {} === Fees.java %J interface Fees<X> { @Test default void a() { %T %A %C %B } }");
        row("rows in a second file",
            "package p; %J class T { %T @ParameterizedTest @MethodSource(\"p.Rows#all\") void a(int n, int fee) { assertEquals(fee, toll.fee(n)); %B } } "
            "=== Rows.java package p; class Rows { static Object[][] all() { return new Object[][] {{2, 5}, {20, 90}}; } }");
        row("two classes in one file",
            "%J class T { %T @Test void a() { %A } } class U { %T @Test void b() { %B %C } }");
        row("one name twice",
            "package a; %J class T { @Test void a() { Toll toll = H.one(); %A } } === H.java package a; class H { static Toll one() { return new Toll(); } } "
            "=== b/T.java package b; %J class T { @Test void b() { Toll toll = H.two(); %B %C } } === b/H.java package b; class H { static Toll two() { return new Toll(); } }");
        row("one of JUnit 4 among Jupiter's",
            "%J class T { Toll toll; @BeforeEach void up() { toll = new Toll(); } @Test void a() { %A %C } @org.junit.Test void b() { %B } }");
        row("one of Jupiter's among JUnit 4's",
            "%O public class T { Toll toll; @Before public void up() { toll = new Toll(); } @Test public void a() { %A %C } @org.junit.jupiter.api.Test void b() { %B } }");
        row("JUnit 3",
            "public class T extends junit.framework.TestCase { %T public void testA() { %A %C }\n public void testB() { %B }\n public void testX() { fail(); } }",
            "T.java:3 testX");
        row("enclosed",
            "%O @RunWith(org.junit.experimental.runners.Enclosed.class) public class T { public static class In {" +
                old + "} }");
        row("a suite",
            "%J @org.junit.platform.suite.api.Suite @org.junit.platform.suite.api.SelectClasses(U.class) class T {} === U.java %J class U {" +
                three + '}');
        row("the class in the same file", "%J class T {" + three + "}\nclass Toll { int fee(int n) { return 0; } }",
            "T.java:3 Toll");
        row("tests of two exercises",
            "%J class T { Lift lift; @BeforeEach void up() { lift = new Lift(); } @Test void l() { assertNull(lift); }" +
                three + '}');

        row("a wrong row",
            "%J class T { %T @ParameterizedTest @CsvSource({\"2,5\", \"3,31\", \"20,90\"}) void a(int n, int fee) {\n assertEquals(fee, toll.fee(n)); %B } }",
            "T.java:2 a [2] \"3\", \"31\"");
        row("an endless row",
            "%J class T { %T @ParameterizedTest @ValueSource(ints = {0, 1}) void a(int n) {\n while (n == 0) toll.fee(n); %A %C %B } }",
            "T.java:1 a [1] 0");
        row("a wrong dynamic test",
            "%J class T { %T @TestFactory DynamicTest[] a() { return new DynamicTest[] { DynamicTest.dynamicTest(\"no\", () -> fail()), DynamicTest.dynamicTest(\"yes\", () -> { %A %C %B }) }; } }",
            "T.java:1 a no");
        row("a wrong row of JUnit 4",
            "%O @RunWith(Parameterized.class) public class T { %T @Parameterized.Parameters public static Object[] all() { return new Object[] {5, 6}; } "
            "@Parameterized.Parameter public int fee; @Test public void a() {\n assertEquals(fee, toll.fee(2)); %B %C } }",
            "T.java:2 a [1]");
        row("a wrong test that another calls",
            "%J class T { int n; @Test void w() { assertEquals(1, n); } @Test void v() { n = 1; w(); %A } %T @Test void b() { %B %C } }",
            "T.java:1 w");
        row("a set-up that fails in one class",
            "%J class T {" + three + "@Nested class In { @BeforeAll static void up() { fail(); } @Test void x() {} } }",
            "T.java:2 T.In");
        row("tests that JUnit passes over",
            "%J class T {" + three +
                "@Test private void p() {}\nclass In { @Test void q() {} }\n@Disabled @Test void r() {} }",
            "T.java:2 p, T.java:3 q, T.java:4 r");
        row("a test that JUnit 4 refuses", "%O class T {" + three + "@Test int p(int n) { return n; } }", "T.java:2 p");

        row("an unknown method", "%J class T {" + three + "@Test void x() {\ntoll.fees(1); } }", "T.java:3 x");
        row("a missing semicolon", "%J class T {\n@Test void x() { toll.fee(1) }\n" + three + '}', "T.java:2 x");
        row("a missing brace", "%J class T {\n @Test void x() { if (true) { toll.fee(1); }\n" + three + '}',
            "T.java:2 x");
        row("a missing quote", "%J class T {\n@Test void x() { fail(\"no);\n}" + three + '}', "T.java:2 x");
        row("a brace too many", "%J class T {\n@Test void x() { toll.fee(1); }\n}" + three + '}', "T.java:3");
        row("the last brace missing", "%J class T {" + three);
        row("an unknown library", "import org.acme.Fast;\n%J @Fast class T {" + three + '}',
            "T.java:1 Fast, T.java:2 @Fast");
        row("a helper that does not compile",
            "%J class T {" + three + "int h() { return \"\"; }\n@Test void x() { h(); } }", "T.java:2 h, T.java:3 x");
        row("a file that is no Java", "%J class T {" + three + "} === U.java junit Toll ~~~", "U.java:1");

        row("a timeout rule", "%O public class T { @Rule public Timeout limit = Timeout.millis(1);" + old + '}');
        row("time limits and pauses",
            "%J class T { %T @Test @Timeout(1) void a() throws Exception { Thread.sleep(60000); "
            "assertTimeoutPreemptively(java.time.Duration.ofNanos(1), () -> { %A %C %B }); } }");
        row("a seeded generator",
            "%J class T { java.util.Random dice = new java.util.Random(7); @Test void d() { toll.fee(dice.nextInt(9)); }" +
                three + '}');
        row("an unseeded generator",
            "%J class T { java.util.Random dice = new java.util.Random();\n@Test void d() { toll.fee(dice.nextInt(9)); }" +
                three + '}',
            "T.java:1 dice, T.java:2 d");
        row("a stopwatch",
            "%J class T { long start; Toll toll; @BeforeEach void up() {\nstart = System.nanoTime(); toll = new Toll(); } @AfterEach void down() {\nlong took = System.nanoTime() - start;\n"
            "System.out.println(took); } @Test void a() { %A %C %B } }",
            "T.java:2, T.java:3, T.java:4");
        row("a reflection helper",
            "%J class T {" + three +
                "Object peek(String name) throws Exception { return Toll.class.getDeclaredField(name).get(toll); }\n@Test void x() throws Exception { peek(\"CAP\"); } }",
            "T.java:2 peek, T.java:3 x");
        row("a constant that the tests read",
            "%J class T { %T @Test void a() { %A %C %B H.cap(); } } === H.java class H { static int cap() { return Toll.CAP; } }");
    }

    void theSameTestsEarnTheSameMark() {
        QFETCH(QString, text);
        QFETCH(QString, leftOut);
        for (const Homework* each : {&unnamed_.value(), &packaged_.value()}) {
            const Marking marking = each->markingOf(text);
            QVERIFY2(
                leftOutOf(marking) == leftOut && marking.grade.points == 3,
                qPrintable(QString("%1 points; %2; %3")
                               .arg(QString::number(marking.grade.points), leftOutOf(marking), marking.grade.reason)));
        }
    }

    void whatIsLeftOutKillsNothing() {
        const Marking marking = unnamed_->markingOf(
            "%J class T { %T @Test void a() { %A }\n"
            "@ParameterizedTest @ValueSource(ints = {0, 1}) void b(int n) { if (n == 1) { %B fail(); } }\n"
            "  @Test void c() { %C System.nanoTime(); } }");
        QCOMPARE(marking.grade.points, 1);
        QCOMPARE(marking.tests, 2);
        QCOMPARE(marking.leftOut.at(1).code, "@Test void c() { assertEquals(90, toll.fee(20)); System.nanoTime(); } }");
        DUEL_VERIFY_HOLDS(marking.grade.reason, "Left out: T.java, line 2: b [2] 1 (It fails on the class: ");
        DUEL_VERIFY_HOLDS(marking.grade.reason, "T.java, line 3: c (Fair play: a test may not bring in the clock");
    }

    void aTestThatReadsAChangedConstantSeesItsNewValue() {
        QCOMPARE(unnamed_
                     ->markingOf("%J class T { %T @Test void a() { assertEquals(H.cap(), toll.fee(20)); } } "
                                 "=== H.java class H { static int cap() { return Toll.CAP; } }")
                     .grade.points,
                 0);
    }

    void aSlipInOneTestCostsNoOtherTest() {
        const QStringList tokens =
            QString("if ( toll . fee ( 3 ) > 0 ) { int [ ] n = { 1 , 2 } ; assertTrue ( n . length > 0 , \"few\" ) ; }")
                .split(' ');
        QRandomGenerator random(15);
        for (int trial = 0; trial < 40; ++trial) {
            QStringList body = tokens;
            const int at = random.bounded(static_cast<int>(body.size()));
            body[at] =
                random.bounded(2) == 0 ? QString() : body[at] + ' ' + QString("(){}[];\"@<").at(random.bounded(10));
            QStringList methods{"@Test void a() { %A }", "@Test void b() { %B }", "@Test void c() { %C }"};
            methods.insert(random.bounded(4), "@Test void slip() {\n" + body.join(' ') + "\n}");
            const QString text = "%J\nclass T {\n%T\n" + methods.join('\n') + "\n}";
            const Marking marking = unnamed_->markingOf(text);
            QVERIFY2(marking.grade.points == 3, qPrintable(text + '\n' + marking.grade.reason));
        }
    }

    void anyTextHasAnOutline() {
        const QStringList pieces =
            QString("class A { } ( ) [ ] ; = @ @Test import . interface do while else x , \"").split(' ');
        QRandomGenerator random(4);
        for (int trial = 0; trial < 3000; ++trial) {
            QString text;
            for (int count = random.bounded(25); count > 0; --count)
                text += pieces.at(random.bounded(static_cast<int>(pieces.size()))) + ' ';
            int end = 0;
            for (const SourcePart& part : outlineOf(text).parts) {
                QVERIFY2(part.range.start >= end && part.range.length() > 0 && part.range.end <= text.size(),
                         qPrintable(text));
                end = part.range.end;
            }
        }
    }
};

DUEL_TEST(PackingTest)

} // namespace duel::test

#include "packing_test.moc"
