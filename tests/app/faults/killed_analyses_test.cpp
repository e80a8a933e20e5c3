#include "tests/app/faults/killing.h"
#include "tests/app/program.h"
#include "tests/support/faults.h"
#include "tests/support/suite.h"
#include "tests/support/test_folder.h"

#include <QDir>
#include <QTest>

namespace duel::test {

/// A killed analysis changes no source, spoils no earlier report, and leaves no process and no lasting copy.
class KilledAnalysesTest : public QObject {
    Q_OBJECT

    using Files = QMap<QString, QByteArray>;

    /// Makes the report that no later run may change.
    int analyseInPeace(const QStringList& words) {
        Finished run;
        const int duration = durationOf([&] { run = program_->run(words); });
        if (run.status != 0)
            throw std::runtime_error(run.err.toStdString());
        report_ = filesBelow(program_->path("report"));
        return duration;
    }

    void checkRemains() const {
        QCOMPARE(survivors(), QStringList());
        QCOMPARE(filesBelow(program_->path("shop")), sources_);
        QCOMPARE(filesBelow(program_->path("report")), report_);
    }

    const QStringList java_{"analyse", "shop", "--out", "report", "--jobs", "1"};
    const QStringList command_ = java_ + QStringList{"--source", "src/Age.java", "--command",
                                                     "touch made; sleep 0.05 & wait; grep -q '>= 18' src/Age.java"};
    std::optional<Program> program_;
    Files sources_;
    Files report_;

private slots:
    void initTestCase() { adoptOrphans(); }

    void init() {
        program_.emplace();
        QVERIFY(QDir().mkpath(program_->path("temp")));
        program_->environment.insert("TMPDIR", program_->path("temp"));
        program_->write("shop/src/Age.java", "class Age {\n static boolean adult(int n) { return n >= 18; }\n"
                                             " static int next(int n) { return n == 120 ? n : n + 1; }\n}\n");
        program_->write("shop/test/AgeTest.java",
                        "public class AgeTest { @org.junit.Test public void old() throws Exception { Thread.sleep(30); "
                        "assert Age.adult(40) && Age.next(4) == 5; } }");
        sources_ = filesBelow(program_->path("shop"));
    }

    void theProgram_data() {
        QTest::addColumn<QStringList>("words");
        QTest::addColumn<int>("kills");
        QTest::newRow("Java") << java_ << faultRounds(10);
        QTest::newRow("a command") << command_ << std::max(faultRounds(10), 5);
    }

    void theProgram() {
        QFETCH(QStringList, words);
        QFETCH(int, kills);
        int duration = analyseInPeace(words);
        for (SeededRandom random(1); kills > 0 && !QTest::currentTestFailed(); checkRemains()) {
            if (killAfter(random.below(duration), *program_->start(words)))
                --kills;
            else
                duration = duration * 9 / 10;
        }
        analyseInPeace(command_);
        QCOMPARE(filesBelow(program_->path("temp")).keys(), QStringList());
    }

    /// The analysis goes on in a new JVM and finds the same, or it says that it failed.
    void aJvm() {
        int duration = analyseInPeace(java_);
        int wentOn = 0;
        const int kills = faultRounds(10);
        SeededRandom random(2);
        for (int done = 0; done < kills && !QTest::currentTestFailed(); checkRemains()) {
            const auto run = program_->start(java_);
            if (!killJvmAfter(random.below(duration), *run)) {
                duration = duration * 9 / 10;
                continue;
            }
            ++done;
            QVERIFY(run->waitForFinished(300'000) && run->exitStatus() == QProcess::NormalExit);
            const QString said = run->readAllStandardError();
            QVERIFY2(run->exitCode() == 0 || (run->exitCode() == 3 && said.contains("Java worker")), qPrintable(said));
            wentOn += run->exitCode() == 0 ? 1 : 0;
            QCOMPARE(filesBelow(program_->path("temp")).keys(), QStringList());
        }
        qInfo("%d kills, after %d of which the analysis went on", kills, wentOn);
    }
};

DUEL_TEST(KilledAnalysesTest)

} // namespace duel::test

#include "killed_analyses_test.moc"
