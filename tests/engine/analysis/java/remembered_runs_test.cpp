#include "engine/analysis/project_files.h"
#include "tests/engine/analysis/verdicts.h"
#include "tests/support/sample_project.h"
#include "tests/support/suite.h"

#include <QLoggingCategory>
#include <QScopeGuard>
#include <QTest>

#include <atomic>

namespace duel {

class RememberedRunsTest : public QObject {
    Q_OBJECT

    static inline const std::map<QString, QByteArray> files{
        {"src/main/java/Sum.java", R"(class Sum {
            static final int SCALE = 0;
            static final int START = start();
            static int start() { return 0; }
            static int weight() { return 0; }
            static int a(int n) { return n + weight() + SCALE + START; }
            static int b(int n) { return n - 1; }
            static java.util.function.IntSupplier c(int n) { return new java.util.function.IntSupplier() { public int getAsInt() { return n + 0; } }; }
            public String toString() { return "" + b(2); }
            static class Base { int extra() { return 0; } }
            static class Part extends Base { }
            static int d(int n) { return n + new Part().extra(); } })"},
        {"src/test/resources/amount.txt", "0"},
        {"src/test/java/SumTest.java", R"(import org.junit.jupiter.api.*; class SumTest {
            static void atLeast(int least, int value) { Assertions.assertTrue(value >= least); }
            @Test void a() { atLeast(1, Sum.a(1)); }
            @Test void b() throws Exception { int n = getClass().getResourceAsStream("amount.txt").read() - '0'; atLeast(-n, -Math.abs(Sum.b(1)) * n); }
            @Test void c() { Assertions.assertAll(() -> atLeast(1, Sum.c(1).getAsInt())); }
            @Test void d() { atLeast(1, Sum.d(1)); } })"}};

    /// Also tells how many runs of tests the mutants took.
    static AnalysisReport analysed(const AnalysisOptions& options, int& runs) {
        static std::atomic<int> count;
        count = 0;
        QLoggingCategory::setFilterRules("duel.analysis.debug=true");
        const QtMessageHandler usual =
            qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString& line) {
                count += line.startsWith("mutant ") && !line.startsWith("mutant -1") ? 1 : 0;
            });
        const auto restore = qScopeGuard([&] {
            qInstallMessageHandler(usual);
            QLoggingCategory::setFilterRules({});
        });
        AnalysisReport report = analyse(options, {}, {});
        runs = count;
        return report;
    }

private slots:
    void aChangeGivesTheReportOfARunFromNothing_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<bool>("savesRuns");
        const auto add = [](const char* name, const QString& file, const QByteArray& before, const QByteArray& after,
                            bool savesRuns) { QTest::newRow(name) << file << before << after << savesRuns; };
        const QString code = "src/main/java/Sum.java";
        const QString tests = "src/test/java/SumTest.java";
        add("a method that is called", code, "weight() { return 0; }", "weight() {\n return 1; }", true);
        add("an anonymous class", code, "n + 0;", "n + 1;", true);
        add("a method that an initialiser calls", code, "start() { return 0; }", "start() { return 1; }", false);
        add("a constant", code, "SCALE = 0", "SCALE = 1", false);
        add("a new override", code, "extends Base {", "extends Base { int extra() { return 1; }", false);
        add("a test", tests, "atLeast(1, Sum.d(1))", "Sum.d(1)", true);
        add("a lambda of a test", tests, "atLeast(1, Sum.c(1).getAsInt())", "Sum.c(1)", true);
        add("a new test", tests, "@Test void d", "@Test void e() { atLeast(0, -Sum.b(1)); } @Test void d", true);
        add("a test that is switched off", tests, "@Test void d", "@Disabled @Test void d", true);
        add("a resource", "src/test/resources/amount.txt", "0", "1 ", false);
    }

    void aChangeGivesTheReportOfARunFromNothing() {
        QFETCH(QString, file);
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        QFETCH(bool, savesRuns);
        const test::SampleProject project(files);
        AnalysisOptions options = project.options();
        options.proofs = Proofs::None;
        const AnalysisReport first = analyse(options, {}, {});
        project.write(file, project.read(file).replace(before, after));
        int runsAgain = 0;
        int runsFromNothing = 0;
        const AnalysisReport again = analysed(options, runsAgain);
        options.reusesRuns = false;
        const AnalysisReport fromNothing = analysed(options, runsFromNothing);
        QCOMPARE(test::verdictsIn(again), test::verdictsIn(fromNothing));
        QVERIFY(again == fromNothing);
        QVERIFY(test::verdictsIn(again) != test::verdictsIn(first));
        QVERIFY(!savesRuns || runsAgain < runsFromNothing);
    }

    void nothingRunsAgainUnlessTheFileIsDamaged() {
        const test::SampleProject project(files);
        int runs = 0;
        int firstRuns = 0;
        const AnalysisReport first = analysed(project.options(), firstRuns);
        QVERIFY(firstRuns > 0);
        QVERIFY(analysed(project.options(), runs) == first);
        QCOMPARE(runs, 0);
        project.shell("truncate -s 99 '" + keptFolderOf(QDir(project.path()).canonicalPath()).path() + "'/runs-*");
        QVERIFY(analysed(project.options(), runs) == first);
        QCOMPARE(runs, firstRuns);
    }
};

DUEL_TEST(RememberedRunsTest)

} // namespace duel

#include "remembered_runs_test.moc"
