#include "engine/base/files.h"
#include "tests/app/faults/killing.h"
#include "tests/app/program.h"
#include "tests/support/suite.h"
#include "tests/support/test_folder.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QTest>

namespace duel::test {

/// The death of a JVM changes no result.
class KilledJvmsTest : public QObject {
    Q_OBJECT

    const Program program_;
    const QStringList grade_{"grade", "--pack", "pack", "class", "--out", "marks"};

    /// What a command that is left alone prints, it prints when one of its JVMs is killed, at any time.
    void isUndisturbed(const QStringList& command, const QString& resultFile) const {
        const auto result = [&](const QString& printed) {
            return resultFile.isEmpty() ? printed : printed + contentsOfFile(program_.path(resultFile));
        };
        Finished quiet;
        const int duration = durationOf([&] { quiet = program_.run(command); });
        QVERIFY2(quiet.status == 0, qPrintable(quiet.err));
        const QString expected = result(quiet.out);
        int kills = 0;
        for (const int percent : {10, 60, 80}) {
            const std::unique_ptr<QProcess> process = program_.start(command);
            kills += int(killJvmAfter(duration / 100 * percent, *process));
            process->waitForFinished(300'000);
            QVERIFY2(process->exitCode() == 0, process->readAllStandardError());
            QCOMPARE(result(process->readAllStandardOutput()), expected);
        }
        QVERIFY(kills > 0);
    }

private slots:
    void initTestCase() {
        QCOMPARE(program_.run({"pack", "new", "pack"}).status, 0);
        const QByteArray solution =
            contentsOfFile(program_.path("pack/exercises/full-lift/teacher/solutions/full-load.java"));
        for (int student = 0; student < 20; ++student)
            program_.write(QString("class/student %1.java").arg(student), solution);
    }

    void inGrading() {
        isUndisturbed(grade_, "marks/grades.csv");
        QCOMPARE(contentsOfFile(program_.path("marks/grades.csv")).count(",100,"), 20);
    }

    void inAPackCheck() { isUndisturbed({"pack", "check", "pack"}, {}); }

    void inADebrief() {
        const QString game = program_.newGame();
        PlayProcess player = program_.play(game);
        for (const QJsonObject& move : {attack(scaleClass("x * 3")), defend("assertEquals(2, Scale.twice(1));"),
                                        attack(scaleClass("x * 2", "x + 2")), plain("end")})
            QVERIFY2(scoreOf(player.send(move)).contains(QRegularExpression(R"(^\d+:\d+$)")),
                     QJsonDocument(move).toJson());
        player.quit();
        isUndisturbed({"game", "debrief", game, "debrief.html"}, "debrief.html");
    }

    void ifItKeepsDyingTheGradingFailsAndTheEarlierSheetStays() {
        QCOMPARE(program_.run(grade_).status, 0);
        const QMap<QString, QByteArray> before = filesBelow(program_.path("marks"));
        // Only the last student's test gets to this method.
        const QString lift = "pack/exercises/full-lift/Lift.java";
        QByteArray source = contentsOfFile(program_.path(lift));
        program_.write(lift,
                       source.insert(source.lastIndexOf('}'),
                                     "static void crash() throws Exception { System.inheritedChannel().close(); }"));
        program_.write("class/zoe.java",
                       "class T { @org.junit.jupiter.api.Test void t() throws Exception { Lift.crash(); } }");
        const Finished failed = program_.run(grade_);
        QCOMPARE(failed.status, 3);
        DUEL_VERIFY_HOLDS(failed.err, "while it graded zoe");
        QCOMPARE(filesBelow(program_.path("marks")), before);
    }
};

DUEL_TEST(KilledJvmsTest)

} // namespace duel::test

#include "killed_jvms_test.moc"
