#include "engine/analysis/analysis.h"
#include "engine/analysis/java/libraries.h"
#include "tests/support/sample_libraries.h"
#include "tests/support/sample_project.h"
#include "tests/support/suite.h"

#include <QScopeGuard>
#include <QTest>

namespace duel {

class JavaProjectsTest : public QObject {
    Q_OBJECT

    static inline const QByteArray sum = "class Sum { static int of(int a, int b) { return a + b; } }";

    static QByteArray sumTest(const QByteArray& body, const QByteArray& more = {}) {
        return "import static org.junit.Assert.*; public class SumTest { @org.junit.Test public void adds() throws "
               "Exception { " +
               body + " } " + more + " }";
    }

    /// Each mutant's line, operator, status and killer.
    static QStringList rowsOf(const AnalysisReport& report) {
        QStringList rows;
        for (const AnalysedFile& file : report.files)
            for (const AnalysedMutant& mutant : file.mutants)
                rows << QStringList{QString::number(LineMap(file.source).lineAt(mutant.edit.range.start)),
                                    mutant.operatorId, identifierOf(mutant.result.status),
                                    report.tests.value(mutant.result.killedBy.value_or(-1))}
                            .join(' ')
                            .trimmed();
        return rows;
    }

    static inline const QStringList sumKilled{"1 return-zero Killed SumTest.adds", "1 arithmetic Killed SumTest.adds"};

private slots:
    void runsJUnit4And5() {
        const test::SampleProject project;
        project.copyIn("shop");
        const AnalysisReport report = analyse(project.options(), {}, {});
        QCOMPARE(rowsOf(report).join('\n'), "5 return-zero Killed shop.TillTest.fares\n"
                                            "5 conditional-boundary Survived\n"
                                            "5 negated-condition Killed shop.TillTest.fares\n"
                                            "10 negated-condition Timeout shop.DigitsTest.counts\n"
                                            "10 compound-assignment Killed shop.DigitsTest.counts\n"
                                            "11 increment Killed shop.DigitsTest.counts\n"
                                            "13 return-zero Killed shop.DigitsTest.counts\n"
                                            "17 negated-condition Killed shop.TillTest$Closing.drains\n"
                                            "18 removed-call Timeout shop.TillTest$Closing.drains\n"
                                            "27 return-false NoCoverage");
        const AnalysedFile& file = report.files.at(0);
        QCOMPARE(report.tests.at(file.mutants[1].result.coveredBy.at(0)), "shop.TillTest.fares");
        QVERIFY(file.lines.at(5) && !file.lines.at(27) && !file.lines.contains(7));
    }

    void aSurvivorThatIsProvedEquivalentLeavesTheScore() {
        const test::SampleProject project(
            {{"Sum.java", "class Sum { static int of(int a, int b) { return a > b ? a : b; } }"},
             {"SumTest.java", sumTest("assertEquals(2, Sum.of(1, 2));")}});
        AnalysisOptions options = project.options();
        const AnalysisReport proved = analyse(options, {}, {});
        const MutantResult& result = proved.files.at(0).mutants.at(2).result;
        QCOMPARE(result.status, MutantStatus::Ignored);
        QCOMPARE(result.reason, "Proved equivalent. The two differ only when a is b, and then both return the same.");
        QCOMPARE(tallyOf(proved).score(), 100);
        options.proofs = Proofs::None;
        QCOMPARE(tallyOf(analyse(options, {}, {})).score(), 66);
    }

    void aFieldThatOnlyASerialiserWouldReadStaysInTheScore() {
        const test::SampleProject project(
            {{"Sum.java",
              "class Sum { private static int last; static int of(int a, int b) { last = a + b; return a; } }"},
             {"SumTest.java", sumTest("assertEquals(1, Sum.of(1, 2));")}});
        const AnalysisReport report = analyse(project.options(), {}, {});
        QCOMPARE(report.files.at(0).mutants.at(0).result.status, MutantStatus::Survived);
    }

    void runsTestsWithTheProjectsOwnJUnit() {
        const QByteArray check =
            "() throws Exception { assert Sum.of(1, 2) == 3; Class<?> runner = Class.forName(\"%\"); "
            "assert runner.getResource(runner.getSimpleName() + \".class\").getPath().contains(\"/lib/own/\"); } }";
        const test::SampleProject project(
            {{"Sum.java", sum},
             {"OldTest.java", "public class OldTest { @org.junit.Test public void adds" +
                                  QByteArray(check).replace("%", "org.junit.runner.Runner")},
             {"NewTest.java", "class NewTest { @org.junit.jupiter.api.Test void adds" +
                                  QByteArray(check).replace("%", "org.junit.jupiter.engine.JupiterTestEngine")}});
        project.shell("mkdir -p lib/own");
        for (const QString& jar : bundledLibraries().filter("/junit-"))
            QVERIFY(QFile::copy(jar, project.path("lib/own/" + QFileInfo(jar).fileName())));
        const AnalysisReport report = analyse(project.options(), {}, {});
        QCOMPARE(report.tests, (QStringList{"OldTest.adds", "NewTest.adds"}));
        QCOMPARE(tallyOf(report).score(), 100);
    }

    void findsTheOneModuleOfAProjectWithoutABuildToAsk() {
        const test::SampleProject project(
            {{"app/build.gradle", ""},
             {"app/src/main/java/Sum.java", sum + "// \x80"},
             {"app/src/test/java/SumTest.java",
              sumTest("assertEquals(3, Sum.of(1, 2)); assertTrue(new java.io.File(\"build.gradle\").exists());")}});
        const AnalysisReport report = analyse(project.options(), {}, {});
        QCOMPARE(rowsOf(report), sumKilled);
        QVERIFY(report.files.at(0).source.endsWith("€"));
    }

    void aProcessorAmongTheLibrariesIsRun() {
        const test::SampleProject project(
            {{"Sum.java", "@lombok.Data " + QByteArray(sum).replace("{ static", "{ int last; static")},
             {"SumTest.java", sumTest("assertEquals(3, Sum.of(3 + new Sum().getLast() - 2, 2));")}});
        AnalysisOptions options = project.options();
        options.classPath = test::sampleLibraries("lombok");
        QCOMPARE(rowsOf(analyse(options, {}, {})), sumKilled);
    }

    void aJUnitWithoutItsEngineIsNotReplacedInSilence() {
        const test::SampleProject project(
            {{"Sum.java", sum},
             {"SumTest.java",
              "class SumTest { @org.junit.jupiter.api.Test void adds() { assert Sum.of(1, 2) == 3; } }"}});
        project.shell("mkdir lib && cp '" + bundledLibraries().filter("/junit-jupiter-api").at(0) + "' lib");
        const AnalysisReport report = analyse(project.options(), {}, {});
        QCOMPARE(rowsOf(report), sumKilled);
        DUEL_VERIFY_HOLDS(report.notes.join(' '), "has no engine or launcher");
    }

    void aSlowTestKillsWhatNoQuickOneDoes() {
        const test::SampleProject project(
            {{"Sum.java", sum},
             {"SumTest.java",
              sumTest(
                  "assertNotEquals(0, Sum.of(1, 2));",
                  "@org.junit.Test public void waits() throws Exception { assertEquals(3, Sum.of(1, 2)); System.nanoTime(); Thread.sleep(1100); }")}});
        QCOMPARE(rowsOf(analyse(project.options(), {}, {})),
                 QStringList({"1 return-zero Killed SumTest.adds", "1 arithmetic Killed SumTest.waits"}));
    }

    void aClassThatOnlyImportsJUnitIsMutated() {
        const test::SampleProject project({{"Sum.java", "import org.junit.Assert; /* Not a @Test. */" + sum},
                                           {"SumTest.java", sumTest("assertEquals(3, Sum.of(1, 2));")}});
        QCOMPARE(rowsOf(analyse(project.options(), {}, {})), sumKilled);
    }

    void takesAPlainFolderAndLeavesOutFlakyTests() {
        const test::SampleProject project(
            {{"Sum.java", "\xEF\xBB\xBF" + sum},
             {"out/Sum.java", "stale"},
             {"SumTest.java", sumTest("assertNotEquals(0, Sum.of(1, 2));",
                                      "@org.junit.Test public void tosses() { "
                                      "assertEquals(3, Sum.of(1, 2)); assertTrue(Math.random() < .5); }")}});
        // It is the only test that fails on one mutant, so it is examined even on a busy machine.
        const AnalysisReport report = analyse(project.options(), {}, {});
        QCOMPARE(report.flakyTests, QStringList{"SumTest.tosses"});
        QCOMPARE(rowsOf(report), QStringList({"1 return-zero Killed SumTest.adds", "1 arithmetic Survived"}));
    }

    void testsThatShareStateGiveTheSuitesVerdict_data() {
        QTest::addColumn<QByteArray>("members");
        QTest::addColumn<QByteArrayList>("tests");
        QTest::addColumn<QString>("row");
        const auto add = [](const char* name, const QByteArray& members, const QByteArrayList& tests,
                            const QString& row) { QTest::newRow(name) << members << tests << row; };
        const QByteArray adds = "static int of(int a, int b) { return a + b; }\n";
        add("an order in which they fail anyway", adds + "static int twice(int a) { return a * 2; }",
            {"Sum.of(0, 0); Sum.twice(0); assertEquals(\"main\", Thread.currentThread().getName());",
             "Sum.of(0, 0); Thread.currentThread().setName(\"other\");"},
            "1 arithmetic Survived");
        add("an initialiser that copies a field",
            adds + "static Integer memo; static int get() { if (memo == null) memo = of(1, 2); return memo; } "
                   "static class Copy { static final int N = get(); }",
            {"Sum.get();", "assertNotNull(Sum.Copy.N);", "assertEquals(3, Sum.Copy.N);"},
            "1 arithmetic Killed SumTest.c");
        add("a thread-local",
            "static void end() { NAME.remove(); }\nstatic final ThreadLocal<String> NAME = new ThreadLocal<>();",
            {"Sum.NAME.set(\"x\"); Sum.end();", "assertNull(Sum.NAME.get());"}, "1 removed-call Killed SumTest.b");
        add("a mock that a class keeps", "static void of(Runnable work) { work.run(); }",
            {"Sum.of(Mocks.WORK);", "org.mockito.Mockito.verify(Mocks.WORK).run();"},
            "1 removed-call Killed SumTest.b");
        add("a class that fails to load",
            "static int of(int a, int b) { return a + b; }\nstatic class Late { static { if (of(1, 2) < 0) throw null; } static void use() {} }",
            {"try { Sum.Late.use(); } catch (Error e) {}", "Sum.Late.use();"}, "1 arithmetic Killed SumTest.b");
        add("an enum that the JDK keeps", adds + "enum Size { BIG; final int n = of(1, 2); }",
            {"java.util.EnumSet.allOf(Sum.Size.class);", "assertEquals(3, Sum.Size.class.getEnumConstants()[0].n);"},
            "1 arithmetic Killed SumTest.b");
        add("a field that reflection reads", adds + "static class Kept { static final Object N = of(1, 2); }",
            {"assertNotNull(Sum.Kept.N);", "assertEquals(3, Sum.Kept.class.getDeclaredField(\"N\").get(null));"},
            "1 arithmetic Killed SumTest.b");
        add("a file that is named once", adds + "static final java.io.File OUT = new java.io.File(\"out.txt\");",
            {"try (var out = new java.io.PrintWriter(Sum.OUT)) { out.print(Sum.of(1, 2)); }",
             "try (var in = new java.util.Scanner(Sum.OUT)) { assertEquals(3, in.nextInt()); }"},
            "1 arithmetic Killed SumTest.b");
    }

    void testsThatShareStateGiveTheSuitesVerdict() {
        QFETCH(QByteArray, members);
        QFETCH(QByteArrayList, tests);
        QFETCH(QString, row);
        QByteArray suite = "import static org.junit.Assert.*; import org.junit.*; "
                           "@FixMethodOrder(org.junit.runners.MethodSorters.NAME_ASCENDING) public class SumTest {";
        for (char name = 'a'; const QByteArray& body : tests)
            suite += "@Test public void " + QByteArray(1, name++) + "() throws Exception { " + body + " }";
        if (suite.contains("Mocks"))
            suite += "static class Mocks { static final Runnable WORK = org.mockito.Mockito.mock(Runnable.class); }";
        const test::SampleProject project(
            {{"Sum.java", "class Sum { " + members + " }"}, {"SumTest.java", suite + '}'}});
        DUEL_VERIFY_HOLDS(rowsOf(analyse(project.options(), {}, {})).join('\n'), row);
    }

    void takesJava21OnItsJdk() {
        const QString jdk = test::TestFolder().shell(
            "grep -ls 'JAVA_VERSION=.[2-9][1-9]' /usr/lib/jvm/*/release | sed s,/release,, | head -1");
        if (jdk.isEmpty() || !QFile::exists(jdk + "/bin/javac"))
            QSKIP("No JDK 21 or later is installed.");
        const test::SampleProject project(
            {{"Sum.java", "class Sum { record Pair(int a, int b) {}\n static int of(Object o) { return switch (o) {\n"
                          " case Pair(int a, int b) when a > 0 -> a + b;\n case null, default -> 0; }; } }"},
             {"SumTest.java", sumTest("assertEquals(3, Sum.of(new Sum.Pair(1, 2)));")}});
        const QByteArray usual = qgetenv("JAVA_HOME");
        const auto restore = qScopeGuard([&] { qputenv("JAVA_HOME", usual); });
        qputenv("JAVA_HOME", jdk.toUtf8());
        QCOMPARE(rowsOf(analyse(project.options(), {}, {})).join('\n'), "2 return-zero Killed SumTest.adds\n"
                                                                        "3 negated-condition Killed SumTest.adds\n"
                                                                        "3 conditional-boundary Survived\n"
                                                                        "3 arithmetic Killed SumTest.adds");
    }

    void endsAMutantThatWaitsForEver() {
        const test::SampleProject project(
            {{"Sum.java", "class Sum { static void of(java.util.concurrent.Semaphore s) { s.release(); } }"},
             {"SumTest.java", sumTest("var s = new java.util.concurrent.Semaphore(0); Sum.of(s); s.acquire();")}});
        AnalysisOptions options = project.options();
        options.timeout = std::chrono::seconds(2);
        QCOMPARE(rowsOf(analyse(options, {}, {})), QStringList{"1 removed-call Timeout SumTest.adds"});
    }

    void theStepGuardStopsExitsAndEndlessAllocation() {
        const test::SampleProject project(
            {{"Sum.java", "class Sum { static void check(int n) { if (n == 0) System.exit(1); }\n"
                          "static void fill(int n) { while (n == 0) new StringBuilder(1 << 20); } }"},
             {"SumTest.java", sumTest("Sum.check(1); Sum.fill(1);")}});
        AnalysisOptions options = project.options();
        options.operators << "negated-condition";
        const AnalysisReport report = analyse(options, {}, {});
        QCOMPARE(rowsOf(report).join('\n'), "1 negated-condition Killed SumTest.adds\n"
                                            "2 negated-condition Timeout SumTest.adds");
        QCOMPARE(report.files.at(0).mutants.at(0).result.reason, "It calls System.exit.");
    }

    void aTestThatComputesOrAllocatesMuchGivesTheSameVerdicts_data() {
        QTest::addColumn<QByteArray>("work");
        QTest::newRow("steps") << QByteArray("for (int i = 0; i < 120_000_000; i++) Sum.of(0, 0);");
        QTest::newRow("a large heap") << QByteArray("Sum.of(0, new byte[1_100_000_000].length);");
    }

    void aTestThatComputesOrAllocatesMuchGivesTheSameVerdicts() {
        QFETCH(QByteArray, work);
        const test::SampleProject project(
            {{"Sum.java", sum}, {"SumTest.java", sumTest(work + "assertNotEquals(-1, Sum.of(1, 2));")}});
        QCOMPARE(rowsOf(analyse(project.options(), {}, {})).join('\n'),
                 "1 return-zero Survived\n1 arithmetic Killed SumTest.adds");
    }

    void aMutantThatAsksForGigabytesTimesOut() {
        const test::SampleProject project(
            {{"Sum.java", "class Sum { static void of(int n) { new StringBuilder(n > 0 ? 1 : 2_000_000_000); } }"},
             {"SumTest.java", sumTest("Sum.of(1);")}});
        DUEL_VERIFY_HOLDS(rowsOf(analyse(project.options(), {}, {})).join('\n'),
                          "1 negated-condition Timeout SumTest.adds");
    }

    void refusesWhatItCannotScore() {
        const test::SampleProject project;
        const auto run = [&] { analyse(project.options(), {}, {}); };
        DUEL_VERIFY_REFUSED(run(), "no Java source");
        project.write("app/src/main/java/Sum.java", sum);
        project.write("tool/src/main/java/Sum.java", sum);
        DUEL_VERIFY_REFUSED(run(), "one at a time:\n  app\n  tool");
        project.shell("mv app/src .");
        DUEL_VERIFY_REFUSED(run(), "no JUnit tests");
        project.write("src/test/java/SumTest.java", "import org.junit.Test; public class SumTest {}");
        DUEL_VERIFY_REFUSED(run(), "No test was found");
        project.write("src/test/java/SumTest.java", sumTest("Sum.off();"));
        DUEL_VERIFY_REFUSED(run(), "src/test/java/SumTest.java:1: cannot find symbol");
        project.write("src/test/java/SumTest.java", sumTest("assertEquals(4, Sum.of(1, 2));"));
        DUEL_VERIFY_REFUSED(run(), "SumTest.adds: java.lang.AssertionError: expected:<4> but was:<3>");
    }

    void aStopKeepsWhatIsKnown() {
        const test::SampleProject project;
        project.copyIn("habits");
        std::stop_source stop;
        const AnalysisReport report =
            analyse(project.options(), {.decided = [&](MutantPlace, const MutantResult&) { stop.request_stop(); }},
                    stop.get_token());
        const MutantTally tally = tallyOf(report);
        QVERIFY(report.partial && tally.score() && tally.count(MutantStatus::Pending) > 0);
    }
};

DUEL_TEST(JavaProjectsTest)

} // namespace duel

#include "java_projects_test.moc"
