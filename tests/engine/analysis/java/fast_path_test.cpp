#include "engine/analysis/java/libraries.h"
#include "engine/analysis/run.h"
#include "tests/support/sample_project.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTest>

namespace duel {

/// The fast path must give the verdicts of the slow and obvious way.
class FastPathTest : public QObject {
    Q_OBJECT

    struct Case {
        const AnalysedFile* file = nullptr;
        const AnalysedMutant* mutant = nullptr;
    };

    static std::vector<Case> casesOf(const AnalysisReport& report) {
        std::vector<Case> cases;
        for (const AnalysedFile& file : report.files)
            for (const AnalysedMutant& mutant : file.mutants)
                cases.push_back({&file, &mutant});
        return cases;
    }

    static QString disagreements(const std::vector<Case>& cases, const std::vector<QString>& slow) {
        QStringList found;
        for (std::size_t i = 0; i < cases.size(); ++i) {
            const auto& [file, mutant] = cases[i];
            const MutantStatus status = mutant->result.status;
            const QString fast =
                isSurvivor(status) || status == MutantStatus::Ignored ? "Survived" : identifierOf(status);
            if (fast != slow.at(i))
                found << QStringList{file->path, changedLinesOf(*file, LineMap(file->source), *mutant).after, fast,
                                     "should be", slow[i]}
                             .join(' ');
        }
        return found.join('\n');
    }

    static QString classPath() {
        return "export CLASSPATH='" + bundledLibraries().filter(QRegularExpression("junit-4|hamcrest")).join(':') +
               "'; ";
    }

private slots:
    void agreesWithAFreshCompileAndJvm() {
        const test::SampleProject project;
        project.copyIn("habits");
        const auto before = project.files();
        const AnalysisReport report = analyse(project.options(), {}, {});
        QCOMPARE(project.files(), before);
        QCOMPARE(report.flakyTests, QStringList());

        const std::vector<Case> cases = casesOf(report);
        std::vector<QString> slow(cases.size());
        AnalysisRun(project.options(), {}, {}).inParallel(std::ssize(cases), [&](int, int i, const std::stop_token&) {
            const test::SampleProject fresh;
            fresh.copyIn("habits");
            fresh.write(cases[i].file->path, cases[i].file->sourceOf(*cases[i].mutant).toUtf8());
            const QString output = fresh.shell(
                classPath() + "mkdir tmp; javac -J-XX:TieredStopAtLevel=1 -proc:none -d . src/*/java/*.java; "
                              "java -XX:TieredStopAtLevel=1 -ea -cp \"$CLASSPATH:.\" -Djava.io.tmpdir=tmp "
                              "org.junit.runner.JUnitCore $(ls src/test/java | sed s/.java//) || true");
            slow[i] = output.contains("OK (") ? "Survived" : "Killed";
        });
        QCOMPARE(disagreements(cases, slow), "");
        QVERIFY(std::ranges::count(slow, "Survived") >= 3 && std::ranges::count(slow, "Killed") >= 10);

        AnalysisOptions oneJob = project.options();
        oneJob.jobs = 1;
        oneJob.reusesRuns = false;
        QVERIFY(analyse(oneJob, {}, {}) == report);
    }

    void switchesKeepTheMeaningOfEveryOperator() {
        const test::SampleProject project;
        project.copyIn("syntax");
        AnalysisOptions options = project.options();
        options.operators << "all";
        const AnalysisReport report = analyse(options, {}, {});
        QCOMPARE(report.flakyTests, QStringList());

        const std::vector<Case> cases = casesOf(report);
        QString folders;
        for (std::size_t i = 0; i < cases.size(); ++i) {
            project.write(QString::number(i) + "/Shapes.java", cases[i].file->sourceOf(*cases[i].mutant).toUtf8());
            folders += ' ' + QString::number(i);
        }
        const QStringList slow = project
                                     .shell(classPath() +
                                            "javac -d tests src/*/java/*.java; java -ea "
                                            "-XX:TieredStopAtLevel=1 reference/EachAlone.java" +
                                            folders)
                                     .split('\n');
        QVERIFY(cases.size() > 60);
        QCOMPARE(disagreements(cases, {slow.begin(), slow.end()}), "");
    }
};

DUEL_TEST(FastPathTest)

} // namespace duel

#include "fast_path_test.moc"
