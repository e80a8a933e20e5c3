#include "tests/app/faults/killing.h"
#include "tests/app/program.h"
#include "tests/support/faults.h"
#include "tests/support/suite.h"
#include "tests/support/test_folder.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

namespace duel::test {

/// However often the program or its worker is killed, a game ends as one that nobody disturbed.
class KilledMovesTest : public QObject {
    Q_OBJECT

    using Script = std::function<QJsonObject(int index)>;

    /// Each test kills the mutant before it, and no other.
    static QJsonObject duelMove(int index) {
        const int x = 1 + index / 2;
        return index % 2 == 0 ? attack(scaleClass(QString("x == %1 ? 0 : x * 2").arg(x)))
                              : defend(QString("assertEquals(%1, Scale.twice(%2));").arg(2 * x).arg(x));
    }

    static void post(PlayProcess& player, const QJsonObject& move) {
        player.process().write(QJsonDocument(move).toJson(QJsonDocument::Compact) + '\n');
    }

    int stored() const { return static_cast<int>(program_->show(game_).value("moves").toArray().size()); }

    void compareWithAnUndisturbedGame(const Script& script) const {
        const QString other = program_->newGame({"--rules", "relaxed"});
        PlayProcess player = program_->play(other);
        for (int index = 0, count = stored(); index < count; ++index)
            QVERIFY(player.send(script(index)).value("accepted").toBool());
        const QString keys = "score mutants tests moves";
        QCOMPARE(fields(program_->show(game_), keys), fields(program_->show(other), keys));
    }

    /// Each program makes up to two moves, and is killed within the time that the next is expected to take.
    void killPrograms(int kills, const Script& script) {
        SeededRandom random(1);
        int done = 0;
        std::array<int, 3> durations{};
        {
            PlayProcess player = program_->play(game_);
            for (int& duration : durations)
                duration = durationOf([&] { player.send(script(done++)); });
        }
        int unacknowledged = 0;
        for (int round = 0; round < kills; ++round) {
            PlayProcess player = program_->play(game_);
            const int answers = random.below(std::ssize(durations));
            for (int answer = 0; answer < answers; ++answer)
                QVERIFY(player.send(script(done++)).value("accepted").toBool());
            post(player, script(done));
            QVERIFY(killAfter(random.below(durations.at(answers)), player.process()));
            const bool acknowledged = player.process().readAllStandardOutput().contains("\"accepted\":true");
            QCOMPARE(survivors(), QStringList());
            const int now = stored();
            QVERIFY2(now == done + 1 || (now == done && !acknowledged), qPrintable(QString::number(round)));
            unacknowledged += now > done && !acknowledged ? 1 : 0;
            done = now;
        }
        qInfo("%d kills in %d moves, %d between storing and answering", kills, done, unacknowledged);
    }

    std::optional<Program> program_;
    QString game_;

private slots:
    void initTestCase() { adoptOrphans(); }

    void init() { game_ = program_.emplace().newGame({"--rules", "relaxed"}); }

    void cleanup() {
        QCOMPARE(survivors(), QStringList());
        QCOMPARE(filesBelow(program_->path("my söurces")),
                 (QMap<QString, QByteArray>{{"Scale.java", scaleClass().toUtf8()}}));
    }

    void theProgramWhileItJudges() {
        killPrograms(faultRounds(40), duelMove);
        compareWithAnUndisturbedGame(duelMove);
    }

    /// A pass needs no JDK, and without one nearly all of its time goes into storing it.
    void theProgramWhileItStores() {
        const QProcessEnvironment usual = program_->environment;
        program_->environment.insert("PATH", "");
        program_->environment.insert("JAVA_HOME", "");
        const Script passes = [](int) { return plain("pass"); };
        killPrograms(std::max(faultRounds(30), 10), passes);
        program_->environment = usual;
        compareWithAnUndisturbedGame(passes);
    }

    void theWorker() {
        SeededRandom random(2);
        PlayProcess player = program_->play(game_);
        int done = 0;
        int failed = 0;
        player.send(duelMove(done++));
        const int duration = durationOf([&] { player.send(duelMove(done++)); });
        const int kills = faultRounds(40);
        for (int round = 0; round < kills; ++round) {
            post(player, duelMove(done));
            QVERIFY(killJvmAfter(random.below(duration), player.process()));
            // After a move that was over too soon, it is the next that may meet the dying worker.
            for (int accepted = 0, errors = 0;; post(player, duelMove(done))) {
                const QJsonObject answer = player.answer();
                if (answer["accepted"].toBool()) {
                    ++done;
                    if (++accepted + errors >= 2)
                        break;
                } else {
                    DUEL_VERIFY_HOLDS(scoreOf(answer), "engine-error The Java worker");
                    QCOMPARE(++errors, 1);
                    QCOMPARE(stored(), done);
                    ++failed;
                }
            }
        }
        QCOMPARE(player.quit(), 0);
        QCOMPARE(stored(), done);
        qInfo("%d kills in %d moves, of which %d had to be sent again", kills, done, failed);
        compareWithAnUndisturbedGame(duelMove);
    }
};

DUEL_TEST(KilledMovesTest)

} // namespace duel::test

#include "killed_moves_test.moc"
