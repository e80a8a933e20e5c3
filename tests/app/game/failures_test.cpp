#include "tests/app/program.h"
#include "tests/support/no_landlock.h"
#include "tests/support/processes.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QSqlDatabase>
#include <QSqlQuery>
#include <QStandardPaths>
#include <QTest>

#include <algorithm>

namespace duel::test {

class FailuresTest : public QObject {
    Q_OBJECT

    static QByteArray lineOf(const QJsonObject& move) {
        return QJsonDocument(move).toJson(QJsonDocument::Compact) + '\n';
    }

private slots:
    void withoutAJdk() {
        Program program;
        const QString game = program.newGame();
        program.hideJdks();
        const Finished made = program.run({"game", "new", "--class", "my söurces/Scale.java"});
        QCOMPARE(made.status, 3);
        QVERIFY2(made.err.contains("JDK") && made.out.isEmpty(), qPrintable(made.err));

        const QByteArray mutant = lineOf(attack(scaleClass("x * 3")));
        const Finished failed = program.run({"game", "play", game}, mutant);
        QCOMPARE(fields(failed.json(), "accepted reason"), "false engine-error");
        QCOMPARE(failed.status, 3);
        QCOMPARE(program.run({"game", "play", game}, mutant + lineOf(plain("end"))).status, 0);
        QCOMPARE(fields(program.show(game), "state mutants"), "over []");
    }

    void withoutASandboxOnlyByConsent() {
        Program program;
        program.forbidNamespaces();
        withoutLandlock([&] {
            const Finished refused =
                program.run({"game", "new", "--class", program.write("Scale.java", scaleClass().toUtf8())});
            QCOMPARE(refused.status, 3);
            QVERIFY2(refused.err.contains("--no-sandbox"), qPrintable(refused.err));
            const QString game = program.newGame({"--no-sandbox"});
            const QByteArray mutant = lineOf(attack(scaleClass("x * 3")));
            QCOMPARE(fields(program.run({"game", "play", game}, mutant).json(), "reason"), "engine-error");
            QCOMPARE(scoreOf(program.run({"game", "play", game, "--no-sandbox"}, mutant).json()), "1:0");
        });
    }

    void onAFullOrReadOnlyDisk() {
        Program program;
        const QString data = program.path("user data");
        QVERIFY(QDir().mkpath(data + "/mutant-duel"));
        const QStringList everything{"bwrap", "--dev-bind", "/", "/"};
        program.wrapper = everything + QStringList{"--size", "8192", "--tmpfs", data};
        const Finished full = program.run({"game", "list"});
        QVERIFY2(full.status == 3 && full.err.contains("is full"), qPrintable(full.err));
        program.wrapper = everything + QStringList{"--ro-bind", data, data};
        const Finished readOnly = program.run({"game", "list"});
        QVERIFY2(readOnly.status == 3 && readOnly.err.contains("read-only"), qPrintable(readOnly.err));
    }

    void aMoveThatCouldNotBeStoredCanBeSentAgain() {
        const Program program;
        PlayProcess player = program.play(program.newGame());
        QCOMPARE(scoreOf(player.send(plain("pass"))), "0:0");
        {
            QSqlDatabase other = QSqlDatabase::addDatabase("QSQLITE");
            other.setDatabaseName(program.path("user data/mutant-duel/games.sqlite"));
            QVERIFY(other.open() && QSqlQuery(other).exec("BEGIN EXCLUSIVE"));
            const QString answer = scoreOf(player.send(attack(scaleClass("x * 3"))));
            QVERIFY2(answer.startsWith("engine-error") && answer.contains("locked"), qPrintable(answer));
        }
        QSqlDatabase::removeDatabase(QSqlDatabase::defaultConnection);
        QCOMPARE(fields(player.send(attack(scaleClass("x * 3"))), "accepted mutant"), "true 1");
        QCOMPARE(player.quit(), 0);
    }

    void twoProcessesShareAGame() {
        const Program program;
        const QString game = program.newGame({"--mode", "hot-seat"});
        PlayProcess attacker = program.play(game);
        PlayProcess defender = program.play(game);
        attacker.send(plain("dance"));
        defender.send(plain("dance"));
        QCOMPARE(scoreOf(attacker.send(attack(scaleClass("x * 3")))), "1:0");
        // A move made without knowing of the other's is refused once, be it in turn or not.
        const QJsonObject test = defend("assertEquals(2, Scale.twice(1));");
        QCOMPARE(fields(defender.send(test), "reason turn"), "not-allowed defender");
        QCOMPARE(scoreOf(defender.send(test)), "1:2");
        QCOMPARE(fields(attacker.send(plain("pass")), "reason turn"), "not-allowed attacker");
        QCOMPARE(scoreOf(attacker.send(attack(scaleClass("x * 4")))), "1:4");
        QCOMPARE(program.show(game).value("moves").toArray().size(), 3);
    }

    void aKilledProgramLeavesItsMovesAndNoProcess() {
        const Program program;
        const QString game = program.newGame();
        PlayProcess player = program.play(game);
        QCOMPARE(scoreOf(player.send(attack(scaleClass("x * 3")))), "1:0");
        const QList<qint64> processes = processTree(player.process().processId());
        QVERIFY(processes.size() > 1);
        player.process().kill();
        QTRY_VERIFY_WITH_TIMEOUT(std::ranges::none_of(processes, isRunning), 30'000);
        QCOMPARE(program.show(game).value("mutants").toArray().size(), 1);
    }
};

DUEL_TEST(FailuresTest)

} // namespace duel::test

#include "failures_test.moc"
