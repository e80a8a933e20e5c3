#include "engine/analysis/java/suite_run.h"
#include "engine/analysis/project_files.h"
#include "tests/support/sample_libraries.h"
#include "tests/support/sample_project.h"
#include "tests/support/suite.h"

#include <QTest>

namespace duel {

class SuiteRunTest : public QObject {
    Q_OBJECT

    using enum SuiteFramework;

    /// Some tests of `p.Sum`, built by hand. Its one mutant subtracts.
    class Suite {
        test::SampleProject project_;
        test::TestFolder work_;

    public:
        SuiteSetup setup;
        QStringList names;
        QStringList slow;

        /// The tests are sources by class name, without their package line. All are chosen.
        Suite(std::vector<SuiteFramework> frameworks, const QStringList& libraries,
              const std::map<QString, QByteArray>& tests, const QByteArray& module = {})
            : setup{.testFolders = {work_.path("tests")},
                    .plain = {work_.path("plain")},
                    .switched = {work_.path("switched")},
                    .libraries = libraries,
                    .frameworks = std::move(frameworks)} {
            const QByteArray sum = "package p; public class Sum implements java.util.function.IntBinaryOperator {"
                                   "public static int of(int a, int b) { return %; }"
                                   "public int applyAsInt(int a, int b) { return of(a, b); } }";
            work_.write("a/Sum.java", QByteArray(sum).replace("%", "a + b"));
            work_.write("b/Sum.java",
                        QByteArray(sum).replace("%", "mutantduel.analysis.ProjectProbes.on(0) ? a - b : a + b"));
            work_.write("c/Sum.java", QByteArray(sum).replace("%", "a - b"));
            if (!module.isEmpty())
                work_.write("a/module-info.java", module);
            for (const auto& [name, source] : tests) {
                work_.write("t/" + name + ".java", "package p; " + source);
                setup.testClasses << "p." + name;
            }
            // One JVM for all four compilations.
            work_.write("Build.java", R"(class Build { public static void main(String[] commands) {
                for (String command : commands)
                    if (com.sun.tools.javac.Main.compile(("-proc:none\n" + command).split("\n")) != 0) System.exit(1); } })");
            const auto javac = [&](const QString& out, const QString& sources, const QStringList& options) {
                return " '" +
                       (options + QStringList{"-d", out} + filesUnder(work_.path(), sources, {"*.java"})).join('\n') +
                       '\'';
            };
            work_.shell("java -XX:TieredStopAtLevel=1 Build.java" +
                        javac("plain", "a", module.isEmpty() ? QStringList() : QStringList{"-p", libraries.last()}) +
                        javac("switched", "b", {"-cp", findJars("worker").join(':')}) + javac("alone", "c", {}) +
                        javac("tests", "t", {"-cp", "plain:" + libraries.join(':')}));
        }

        const test::SampleProject& project() const { return project_; }

        /// The status and the killer.
        QString verdict(bool switched = true) {
            const AnalysisRun run({.project = project_.path(), .reusesRuns = false, .jobs = 2}, {}, {});
            SuiteRun suite(run, setup, work_.path());
            run.inParallel(2, [&](int job, int index, const std::stop_token& stop) {
                index == 0 ? suite.surveyPlain(job, stop) : suite.surveySwitched(job, 1, stop);
            });
            suite.conclude();
            names = suite.testNames();
            names.sort();
            slow = suite.slowTests();
            const auto prepare = [&](int, int, const std::stop_token&) {
                PreparedMutant mutant{"Sum"};
                if (!switched) {
                    mutant.folder = std::make_unique<QTemporaryDir>(work_.path("mutant-XXXXXX"));
                    work_.shell("cp -r alone/p '" + mutant.folder->path() + '\'');
                }
                return mutant;
            };
            MutantResult result;
            suite.judge(
                {0}, prepare, [&](int, MutantResult found) { result = std::move(found); },
                [](int, const std::stop_token&) {});
            return (identifierOf(result.status) + ' ' + suite.testNames().value(result.killedBy.value_or(-1)) +
                    (suite.flakyTests().empty() ? "" : " with flaky tests"))
                .trimmed();
        }
    };

    static QStringList bundled() { return findJars("test"); }

    static QStringList withPlatform(const QString& set) {
        return test::sampleLibraries(set) + bundled().filter("opentest4j") + bundled().filter("apiguardian") +
               bundled().filter("junit-4") + bundled().filter("hamcrest");
    }

    static inline const QByteArray adds = "{ if (Sum.of(1, 2) != 3) throw new AssertionError(); }";

    static QByteArray jupiter(const QByteArray& members) {
        return "import org.junit.jupiter.api.*; class ATest { " + members + " }";
    }

private slots:
    void filtersTests_data() {
        QTest::addColumn<SuiteFramework>("framework");
        QTest::addColumn<QStringList>("libraries");
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("tag");
        const auto members = [](const QByteArray& tagged) {
            return "public class ATest { " + tagged + " public void adds() " + adds +
                   " @Test public void calls() { Sum.of(0, 0); } @Test public void fails() { throw null; } }";
        };
        const QByteArray tagged = "import org.junit.jupiter.api.*;" + members("@Test @Tag(\"slow\")");
        QTest::newRow("JUnit 6") << JUnit5 << bundled() << tagged << "slow & !quick";
        QTest::newRow("JUnit 5.3") << JUnit5 << withPlatform("junit-5.3") << tagged << "slow";
        QTest::newRow("JUnit 4") << JUnit4 << bundled()
                                 << "import org.junit.*; interface Slow {} interface Slower extends Slow {}" +
                                        members("@Test @org.junit.experimental.categories.Category(Slower.class)")
                                 << "p.Slow";
        QTest::newRow("TestNG") << TestNG << test::sampleLibraries("testng")
                                << "import org.testng.annotations.*;" + members("@Test(groups = \"slow\")") << "slow";
    }

    void filtersTests() {
        QFETCH(SuiteFramework, framework);
        QFETCH(QStringList, libraries);
        QFETCH(QByteArray, source);
        QFETCH(QString, tag);
        Suite suite({framework}, libraries, {{"ATest", source}});
        suite.setup.filter = {.tags = {tag}};
        QCOMPARE(suite.verdict(), "Killed p.ATest.adds");
        QCOMPARE(suite.names, QStringList{"p.ATest.adds"});
        suite.setup.filter = {.excludedTags = {tag}, .excludedMethods = {".*#fails"}};
        QCOMPARE(suite.verdict(), "Survived");
        QCOMPARE(suite.names, QStringList{"p.ATest.calls"});
        QCOMPARE(suite.slow, QStringList());
    }

    void runsEveryEngineAndEachTestOnce() {
        Suite suite(
            {JUnit4, JUnit5}, withPlatform("junit-5.14") + test::sampleLibraries("jqwik"),
            {{"ATest", jupiter("@Test void calls() { Sum.of(0, 0); }")},
             {"Laws", "import net.jqwik.api.*; class Laws { @Property(tries = 50) boolean commutes(@ForAll int a, "
                      "@ForAll int b) { return Sum.of(a, b) == Sum.of(b, a); } }"},
             {"OldTest", "public class OldTest { @org.junit.Test public void adds() " + adds + " }"}});
        suite.setup.filter.excludedEngines << "jqwik";
        QCOMPARE(suite.verdict(), "Killed p.OldTest.adds");
        QCOMPARE(suite.names, (QStringList{"p.ATest.calls", "p.OldTest.adds"}));
        suite.setup.frameworks = {JUnit5};
        suite.setup.filter = {.engines = {"junit-vintage"}};
        QCOMPARE(suite.verdict(), "Killed p.OldTest.adds");
        suite.setup.filter = {.engines = {"jqwik"}};
        QCOMPARE(suite.verdict(), "Killed p.Laws.commutes");
        QCOMPARE(suite.slow, QStringList());
    }

    void aSuiteRunsTheTestsThatAreNotChosen_data() {
        QTest::addColumn<SuiteFramework>("framework");
        QTest::addColumn<QByteArray>("annotations");
        QTest::addColumn<QByteArray>("test");
        QTest::newRow("JUnit 4")
            << JUnit4
            << QByteArray("import org.junit.runners.Suite; @org.junit.runner.RunWith(Suite.class) @Suite.SuiteClasses")
            << QByteArray("@org.junit.Test");
        QTest::newRow("Platform") << JUnit5
                                  << QByteArray("import org.junit.platform.suite.api.*; @Suite @SelectClasses")
                                  << QByteArray("@org.junit.jupiter.api.Test");
    }

    void aSuiteRunsTheTestsThatAreNotChosen() {
        QFETCH(SuiteFramework, framework);
        QFETCH(QByteArray, annotations);
        QFETCH(QByteArray, test);
        Suite suite({framework}, bundled(),
                    {{"All", annotations + "({Chosen.class, Member.class}) public class All {}"},
                     {"Again", annotations + "(Chosen.class) public class Again {}"},
                     {"Chosen", "public class Chosen { " + test + " public void adds() { Sum.of(0, 0); } }"},
                     {"Member", "public class Member { " + test + " public void adds() " + adds + " }"}});
        suite.setup.testClasses.removeOne("p.Member");
        QCOMPARE(suite.verdict(), "Killed p.Member.adds");
        QCOMPARE(suite.names, (QStringList{"p.Chosen.adds", "p.Member.adds"}));
    }

    void bothVersionsOfJUnitRunAnEnclosingClassOnce() {
        Suite suite(
            {JUnit4, JUnit5}, withPlatform("junit-5.14"),
            {{"Outer", "@org.junit.runner.RunWith(org.junit.experimental.runners.Enclosed.class) public class Outer { "
                       "public static class Inner { @org.junit.Test public void adds() " +
                           adds + " } }"}});
        QCOMPARE(suite.verdict(), "Killed p.Outer$Inner.adds");
        QCOMPARE(suite.names.size(), 1);
        suite.setup.testClasses << "p.Outer$Inner";
        QCOMPARE(suite.verdict(), "Killed p.Outer$Inner.adds");
        QCOMPARE(suite.names.size(), 1);
    }

    void aSuiteThatFailsByItselfIsNotFlaky() {
        Suite suite({JUnit5}, bundled(), {{"All", "@org.junit.platform.suite.api.Suite class All {}"}});
        DUEL_VERIFY_REFUSED(suite.verdict(), "did not discover any tests");
    }

    void namesTestsThatNoEngineRuns() {
        Suite suite({JUnit5}, withPlatform("junit-5.14") + test::sampleLibraries("jqwik").filter("-api-"),
                    {{"ATest", jupiter("@Test void adds() " + adds)},
                     {"Laws", "class Laws { @net.jqwik.api.Example void holds() {} }"}});
        DUEL_VERIFY_REFUSED(suite.verdict(), "runs the tests of these classes:\np.Laws");
        suite.setup.testClasses.clear();
        QCOMPARE(suite.verdict(), "NoCoverage");
        suite.setup.jvmArguments << "-XX:+NoSuchOption";
        QVERIFY_THROWS_EXCEPTION(SuiteFailure, suite.verdict());
    }

    void givesTheTestsTheBuildsSettings() {
        Suite suite({JUnit5}, bundled(), {{"ATest", jupiter(R"(@Test void adds() {
            assert false;
            Assertions.assertEquals("a b", System.getProperty("given"));
            Assertions.assertEquals("c=d", System.getenv("GIVEN"));
            Assertions.assertTrue(new java.io.File("marker").exists());
            Assertions.assertTrue(Runtime.getRuntime().maxMemory() <= 48 << 20);
            Assertions.assertTrue(System.getProperty("java.class.path").matches("[^:]*/tests:[^:]*/plain:.*"));
            Assertions.assertEquals(3, Sum.of(1, 2)); })")}});
        suite.project().write("module/marker", {});
        suite.setup.workingFolder = "module";
        suite.setup.jvmArguments = {"-Dgiven=a b", "-Xmx48m", "-XX:+UseParallelGC"};
        suite.setup.environment = {"GIVEN=c=d"};
        QCOMPARE(suite.verdict(), "Killed p.ATest.adds");
        QCOMPARE(suite.slow, QStringList());
        suite.setup.jvmArguments << "-ea";
        DUEL_VERIFY_REFUSED(suite.verdict(), "p.ATest.adds: java.lang.AssertionError");
    }

    void runsOnTheModulePath_data() {
        QTest::addColumn<QByteArray>("check");
        QTest::addColumn<int>("slowTests");
        QTest::newRow("in a layer") << QByteArray() << 0;
        QTest::newRow("in the boot layer") << QByteArray("ModuleLayer.boot().findModule(\"m\").get();") << 1;
    }

    void runsOnTheModulePath() {
        QFETCH(QByteArray, check);
        QFETCH(int, slowTests);
        Suite suite(
            {JUnit5}, bundled() + test::sampleLibraries("logback").filter("slf4j"),
            {{"ATest", jupiter("@Test void adds() { " + check + R"(
            Assertions.assertEquals("org.slf4j", org.slf4j.Logger.class.getModule().getName());
            Assertions.assertNotNull(getClass().getResource("ATest.class"));
            var sum = java.util.ServiceLoader.load(java.util.function.IntBinaryOperator.class).findFirst().get();
            Assertions.assertEquals(3, sum.applyAsInt(1, 2)); })")}},
            "import java.util.function.IntBinaryOperator; module m { requires org.slf4j; uses IntBinaryOperator; "
            "provides IntBinaryOperator with p.Sum; }");
        suite.setup.javaModule = "m";
        QCOMPARE(suite.verdict(), "Killed p.ATest.adds");
        QCOMPARE(suite.verdict(false), "Killed p.ATest.adds");
        QCOMPARE(suite.slow.size(), slowTests);
    }

    void aChildJvmRunsTheMutant() {
        Suite suite({JUnit5}, bundled(), {{"ATest", jupiter(R"(
            public static void main(String[] none) { System.exit(Sum.of(1, 2)); }
            @Test void calls() { Sum.of(0, 0); }
            @Test void starts() throws Exception {
                Assertions.assertEquals(3, new ProcessBuilder(System.getProperty("java.home") + "/bin/java", "-cp",
                    System.getProperty("java.class.path"), "p.ATest").start().waitFor()); })")}});
        QCOMPARE(suite.verdict(), "Killed p.ATest.starts");
        QCOMPARE(suite.verdict(false), "Killed p.ATest.starts");
        QCOMPARE(suite.slow, QStringList{"p.ATest.starts"});
    }

    void classesThatAreForkedShareNoState() {
        const QByteArray start = "import org.junit.jupiter.api.*; class ";
        Suite suite(
            {JUnit5}, bundled(),
            {{"ATest", start + "ATest { static int sum = -1; @Test void keeps() { sum = Sum.of(1, 2); } }"},
             {"BTest",
              start +
                  "BTest { @Test void reads() { Assertions.assertTrue(ATest.sum == -1 ^ Boolean.getBoolean(\"shared\")); } }"}});
        suite.setup.forksEachClass = true;
        QCOMPARE(suite.verdict(), "Survived");
        QCOMPARE(suite.verdict(false), "Survived");
        suite.setup.forksEachClass = false;
        suite.setup.jvmArguments << "-Dshared=true";
        QCOMPARE(suite.verdict(), "Killed p.BTest.reads");
        suite.setup.isOrderUnknown = true;
        DUEL_VERIFY_REFUSED(suite.verdict(), "The tests of p.ATest and p.BTest share state");
    }

    void aTestClassIsInitialisedAtItsUsualTime() {
        const QByteArray start =
            "import org.junit.jupiter.api.*; @TestMethodOrder(MethodOrderer.MethodName.class) class ";
        Suite suite({JUnit5}, bundled(),
                    {{"ATest", start + "ATest { static int sum; @Test void sets() { sum = 3; } }"},
                     {"BTest", start + R"(BTest { static int copy = ATest.sum;
                        @Test void a() { }
                        @Test void b() { ATest.sum = -1; }
                        @Test void c() { Assertions.assertTrue(Sum.of(1, 2) >= copy); } })"}});
        QCOMPARE(suite.verdict(), "Killed p.BTest.c");
    }

    void theCollectorChangesNoState() {
        const QByteArray start = "import org.junit.jupiter.api.*; class ";
        const QByteArray test =
            "@Test void adds() throws Exception { Thread.sleep(5); System.gc(); Assertions.assertEquals(ATest.cache.get(), Sum.of(1, 2)); } }";
        Suite suite(
            {JUnit5}, bundled(),
            {{"ATest",
              start +
                  "ATest { static final java.lang.ref.Reference<Integer> cache = new java.lang.ref.SoftReference<>(3); " +
                  test},
             {"BTest", start + "BTest { " + test}});
        suite.setup.isOrderUnknown = true;
        QCOMPARE(suite.verdict(), "Killed p.ATest.adds");
    }

    void anExitKillsInAnOrdinaryJvm() {
        Suite suite({JUnit5}, bundled(), {{"ATest", jupiter(R"(@Test void adds() throws Exception {
            Assertions.assertEquals("app", Sum.class.getClassLoader().getName());
            if (Sum.of(1, 2) != 3) System.exit(0); })")}});
        QCOMPARE(suite.verdict(), "Killed p.ATest.adds");
        QCOMPARE(suite.slow, QStringList{"p.ATest.adds"});
    }
};

DUEL_TEST(SuiteRunTest)

} // namespace duel

#include "suite_run_test.moc"
