#include "engine/analysis/analysis.h"
#include "engine/analysis/project_tests.h"
#include "engine/analysis/survivors.h"
#include "engine/base/paths.h"
#include "engine/referee/referee.h"
#include "tests/support/playground.h"
#include "tests/support/sample_libraries.h"
#include "tests/support/sample_project.h"
#include "tests/support/suite.h"

#include <QTest>

namespace duel {

class ProjectTestsTest : public QObject {
    Q_OBJECT

    struct Member {
        QString code;
        QString from;
        QString to;
    };

    /// Each needs another kind of assertion or argument.
    static std::vector<Member> membersToKill() {
        return {{"static int f(int x) { return x + 1; }", "+ 1", "+ 2"},
                {"static Integer f() { return -1; }", "-1", "-2"},
                {"static double f() { return 0.0; }", "0.0", "-0.0"},
                {"static double[] f() { return new double[] {1.5}; }", "1.5", "2.5"},
                {"static Set<String> f() { return new TreeSet<>(Arrays.asList(\"a\", \"b\")); }", "\"b\"", "\"c\""},
                {"static Iterable<Integer> f() { return new ArrayDeque<>(Arrays.asList(1, 2)); }", "1, 2", "2, 1"},
                {"static Map<String, Long> f() { return Collections.singletonMap(\"a\", 1L); }", "1L", "2L"},
                {"static int f(Map<String, Integer> m) { return m.size() > 1 ? 1 : 0; }", "? 1", "? 2"},
                {"static int f(List<String> l) { return l.size() > 1 ? 1 : 0; }", "? 1", "? 2"},
                {"static void f(int x) { if (x == 7) throw new AssertionError(); }", "x == 7", "false"},
                {"static void f(int x) { if (x != x) throw new Error(); }", "!=", "=="},
                {"static void f() { throw new IllegalStateException(\"a\"); }", "\"a\"", "\"b\""},
                {"static void f() { throw new RuntimeException(); }", "Runtime", "IllegalState"},
                {"static void f() { System.out.print(1); }", "(1)", "(2)"},
                {"static int f() { return new Scanner(System.in).nextInt() + 1; }", "+ 1", "+ 2"},
                {"static int f(java.util.function.IntSupplier s) { return s.getAsInt() + 1; }", "+ 1", "+ 2"}};
    }

    static inline const QByteArray runner = R"(public class Runner {
        public static void main(String[] names) throws Exception {
            for (String name : names) {
                Class<?> test = Class.forName(name);
                try {
                    for (java.lang.reflect.Method method : test.getDeclaredMethods())
                        if (!method.isSynthetic())
                            method.invoke(test.getDeclaredConstructor().newInstance());
                    System.out.print('.');
                } catch (java.lang.reflect.InvocationTargetException failure) {
                    System.out.print('F');
                }
            }
        }
    })";

private slots:
    void followsTheNearestTests() {
        const test::SampleProject project(
            {{"old/src/main/java/A.java", "class A {}"},
             {"old/src/main/java/Rule.java", "import org.junit.jupiter.api.*; @interface Rule { @Test int a(); }"},
             {"old/src/test/java/ATest.java",
              "import org.junit.*; /* org.mockito.Mock */ class ATest { @Test void a() {} }"},
             {"new/src/main/java/B.java", "class B {}"},
             {"new/src/test/java/All.java", "import org.testng.annotations.Test; import static org.mockito.Mockito.*; "
                                            "@Test class All {} class BTest {} class BSurvivorTest {}"},
             {"first/C.java", "class C {}"},
             {"first/Checks.java", "class Checks extends junit.framework.TestCase {}"}});
        const auto dialectFor = [&](const QString& path) {
            const TestDialect dialect = testsFor(project.path(), path).dialect;
            return identifierOf(dialect.framework) + (dialect.mockito ? " Mockito " : " ") + dialect.className;
        };
        QCOMPARE(dialectFor("old/src/main/java/A.java"), "JUnit4 ASurvivorTest");
        QCOMPARE(dialectFor("new/src/main/java/B.java"), "TestNG Mockito BSurvivor2Test");
        QCOMPARE(dialectFor("first/C.java"), "JUnit3 CTest");
    }

    void aTestIsSuggestedForAClassThatNeedsALibrary() {
        const test::SampleProject project(
            {{"src/main/java/Label.java",
              "public class Label { public static String of(int n) { return org.slf4j.helpers.MessageFormatter.format(\"<{}>\", n + 1).getMessage(); } }"},
             {"src/test/java/LabelTest.java",
              "public class LabelTest { @org.junit.Test public void runs() { Label.of(1); } }"}});
        project.shell("mkdir lib; cp '" + test::sampleLibraries("logback").filter("slf4j").front() + "' lib");
        AnalysisOptions options = project.options();
        options.operators << "arithmetic";
        const AnalysedFile file = analyse(options, {}, {}).files.at(0);
        const Decision decision = suggestTest(options, file, file.mutants.at(0), test::sharedWorker(), {});
        QCOMPARE(decision.ruling, Ruling::Different);
        project.write("src/test/java/LabelSurvivorTest.java", decision.test.toUtf8());
        QCOMPARE(analyse(options, {}, {}).files.at(0).mutants.at(0).result.status, MutantStatus::Killed);
    }

    void aSuggestedTestCompilesAsJava8AndKills_data() {
        QTest::addColumn<int>("framework");
        QTest::addColumn<QString>("jars");
        const auto row = [](TestFramework framework, const QString& jars) {
            QTest::newRow(qPrintable(identifierOf(framework))) << static_cast<int>(framework) << jars;
        };
        row(TestFramework::Jupiter, shareFolder() + "/jars/test/*");
        row(TestFramework::JUnit4, "/usr/share/java/junit4.jar");
        row(TestFramework::JUnit3, "/usr/share/java/junit4.jar");
        row(TestFramework::TestNG, "/usr/share/java/testng.jar");
    }

    void aSuggestedTestCompilesAsJava8AndKills() {
        QFETCH(int, framework);
        QFETCH(QString, jars);
        const test::SampleProject project({{"tests/Runner.java", runner}, {"jars", jars.toUtf8()}});
        const bool mockito = framework == static_cast<int>(TestFramework::Jupiter);
        bool mocked = false;
        QStringList names;
        for (const Member& member : membersToKill()) {
            const QString name = 'C' + QString::number(names.size());
            const QString source = "import java.util.*; public class " + name + " { " + member.code + " }";
            const QString mutant = test::replaced(source, member.from, member.to);
            const CompiledSubject subject({.source = source}, test::sharedWorker(), {});
            names << name + "SurvivorTest";
            const Decision decision =
                referee({test::sharedWorker(), subject}, mutant,
                        {.dialect = TestDialect{static_cast<TestFramework>(framework), mockito, names.back()}});
            QVERIFY2(decision.ruling == Ruling::Different, qPrintable(source));
            mocked |= decision.test.contains("mockito");
            project.write("tests/" + names.back() + ".java", decision.test.toUtf8());
            project.write("plain/" + name + ".java", source.toUtf8());
            project.write("mutants/" + name + ".java", mutant.toUtf8());
        }
        QCOMPARE(mocked, mockito);
        const auto resultsOn = [&](const QString& classes) {
            return project.shell("javac --release 8 -proc:none -d out -cp \"$(cat jars)\" tests/*.java " + classes +
                                 "/*.java >log 2>&1 || { cat log; exit 1; }; java -cp \"out:$(cat jars)\" Runner " +
                                 names.join(' ') + " 2>/dev/null");
        };
        QCOMPARE(resultsOn("plain"), QString(names.size(), '.'));
        QCOMPARE(resultsOn("mutants"), QString(names.size(), 'F'));
    }
};

DUEL_TEST(ProjectTestsTest)

} // namespace duel

#include "project_tests_test.moc"
