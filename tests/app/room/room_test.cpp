#include "engine/process/landlock.h"
#include "tests/app/program.h"
#include "tests/support/faults.h"
#include "tests/support/processes.h"
#include "tests/support/suite.h"
#include "tests/support/test_folder.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

#include <csignal>

namespace duel::test {

class RoomTest : public QObject {
    Q_OBJECT

    /// A running `room open` or `room resume`.
    struct Host {
        Host(const Program& program, const QStringList& arguments) : process(program.start(arguments)) {
            while (!process->canReadLine() && process->waitForReadyRead(60'000)) {
            }
            link = QJsonDocument::fromJson(process->readLine())["link"].toString();
            if (link.isEmpty())
                throw std::runtime_error(process->readAllStandardError().toStdString());
        }
        ~Host() {
            process->kill();
            process->waitForFinished();
        }
        Q_DISABLE_COPY_MOVE(Host)

        std::unique_ptr<QProcess> process;
        QString link;
    };

    static QStringList opening(const Program& program) {
        return {"room",
                "open",
                "--json",
                "--listen",
                "127.0.0.1",
                "--port",
                "0",
                "--rules",
                "relaxed",
                "--live-mutants",
                "1000",
                "--class",
                program.write("Scale.java", scaleClass().toUtf8())};
    }

    static std::unique_ptr<QProcess> join(const Program& program, const QString& link, const QString& name,
                                          const QString& side) {
        return program.start({"room", "join", link, "--name", name, "--side", side});
    }

    static QJsonObject show(const Program& program) { return program.run({"room", "show", "1", "--json"}).json(); }

    static void startWithTwo(const Program& teacher) {
        QTRY_COMPARE_WITH_TIMEOUT(show(teacher)["players"].toArray().size(), 2, 30'000);
        QCOMPARE(teacher.run({"room", "start", "1"}).status, 0);
    }

private slots:
    void aGameFromOpeningToResults() {
        Program teacher;
        if (!whyNoLandlock())
            teacher.forbidNamespaces();
        const Program students;
        const Host host(teacher, opening(teacher));
        QCOMPARE(students.run({"room", "join", host.link + 'x', "--name", "Eve"}).status, 2);
        PlayProcess ada(join(students, host.link, "Ada", "attacker"));
        PlayProcess bo(join(students, host.link, "=Bo", "defender"));
        startWithTwo(teacher);
        QCOMPARE(fields(ada.answer(), "seated side") + fields(bo.answer(), "side"), "true attackerdefender");
        QCOMPARE(teacher.run({"room", "join", host.link, "--name", "ada"}).status, 2);

        QCOMPARE(scoreOf(ada.send(attack(scaleClass("x * 3")))), "1:0");
        const auto sourceSeenBy = [](PlayProcess& player) {
            return QJsonValue(player.send(plain("look")))["mutants"][0]["source"];
        };
        QVERIFY(sourceSeenBy(bo).isUndefined() && sourceSeenBy(ada) == QJsonValue(scaleClass("x * 3")));
        QCOMPARE(fields(bo.send(defend("assertEquals(4, Scale.twice(2));")), "test killed"), "1 [1]");
        QCOMPARE(fields(bo.send(plain("dance")), "accepted reason"), "false bad-request");
        QCOMPARE(bo.quit(), 0);
        PlayProcess back(join(students, host.link, "=Bo", "defender"));
        QCOMPARE(fields(back.answer(), "side"), "defender");

        QCOMPARE(teacher.run({"room", "end", "1"}).status, 0);
        QStringList players;
        for (const QJsonValue player : show(teacher)["players"].toArray())
            players << fields(player.toObject(), "name side points");
        players.sort();
        QCOMPARE(players.join(", "), "=Bo defender 2, Ada attacker 1");
        QCOMPARE(fields(back.send(plain("look")), "state"), "over");
        DUEL_VERIFY_HOLDS(students.run({"game", "list"}).out, "teams");
        QCOMPARE(students.run({"game", "debrief", "1", "debrief.html"}).status, 0);
        QCOMPARE(students.run({"game", "export", "1", "exported"}).status, 0);
        QCOMPARE(
            students
                .run({"profile", "export",
                      students.run({"profile", "list", "--json"}).json()["profiles"].toArray().at(0)["name"].toString(),
                      "me.duelprofile"})
                .status,
            0);
        QCOMPARE(teacher.run({"profile", "import", students.path("me.duelprofile")}).status, 0);
        QCOMPARE(teacher.show("1")["players"], students.show("1")["players"]);
        QCOMPARE(teacher.run({"room", "results", "1", "--out", "marks"}).status, 0);
        DUEL_VERIFY_HOLDS(filesBelow(teacher.path("marks"))["grades.csv"], "\"'=Bo\",1,100,");
        DUEL_VERIFY_HOLDS(teacher.run({"room", "standings"}).out, "=Bo");
        QCOMPARE(teacher.run({"room", "start", "1"}).status, 2);
        QCOMPARE(teacher.run({"room", "show", "2"}).status, 2);
        kill(static_cast<pid_t>(processTree(host.process->processId()).at(teacher.wrapper.isEmpty() ? 0 : 1)), SIGTERM);
        QVERIFY(host.process->waitForFinished() && host.process->exitCode() == 0);
        QCOMPARE(students.run({"room", "join", host.link, "--name", "Late"}).status, 3);
    }

    void aKilledHostLosesNoMoveAndItsPlayersComeBack() {
        const Program teacher;
        const Program students;
        std::optional<Host> host(std::in_place, teacher, opening(teacher));
        const QString link = host->link;
        PlayProcess ada(join(students, link, "Ada", "attacker"));
        PlayProcess bo(join(students, link, "Bo", "defender"));
        startWithTwo(teacher);
        ada.answer();
        bo.answer();
        SeededRandom random(19);
        int sent = 0;
        const auto sendMoves = [&] {
            ++sent;
            for (const auto& [player, move] :
                 {std::pair(&ada, attack(scaleClass(QString("x * 2 + x / %1").arg(sent + 9)))),
                  {&bo, defend("Scale.next(1);")}}) {
                player->process().write(QJsonDocument(move).toJson(QJsonDocument::Compact) + '\n');
                player->process().waitForBytesWritten();
            }
        };
        const auto readAnswers = [&](int number) {
            return fields(ada.answer(), "mutant") + fields(bo.answer(), "test") == QString::number(number).repeated(2);
        };
        for (int round = 0; round < faultRounds(50); ++round) {
            sendMoves();
            QVERIFY(readAnswers(sent));
            for (int burst = 0; burst < 3; ++burst)
                sendMoves();
            QTest::qSleep(random.below(400));
            host.reset();
            QCOMPARE(host.emplace(teacher, QStringList{"room", "resume", "1", "--json"}).link, link);
            for (int number = sent - 2; number <= sent; ++number)
                QVERIFY(readAnswers(number));
        }
        QCOMPARE(fields(show(teacher)["games"].toArray().at(0).toObject(), "mutants tests"),
                 QString("%1 %1").arg(sent));
    }

    void onAFullDiskNothingIsAcknowledgedOrLost() {
        Program teacher;
        const Program students;
        const QString disk = teacher.path("user data");
        QVERIFY(QDir().mkpath(disk));
        teacher.wrapper = {"bwrap", "--dev-bind", "/", "/", "--die-with-parent", "--size", "4194304", "--tmpfs", disk};
        const Host host(teacher, opening(teacher));
        const QString seen = QString("/proc/%1/root").arg(processTree(host.process->processId()).at(1)) + disk;
        teacher.wrapper.clear();
        teacher.environment.insert("XDG_DATA_HOME", seen);
        PlayProcess ada(join(students, host.link, "Ada", "attacker"));
        const PlayProcess bo(join(students, host.link, "Bo", "defender"));
        startWithTwo(teacher);
        ada.answer();
        QCOMPARE(scoreOf(ada.send(attack(scaleClass("x * 3")))), "1:0");

        QFile filler(seen + "/filler");
        QVERIFY(filler.open(QFile::WriteOnly | QFile::Unbuffered));
        while (filler.write(QByteArray(4096, 'x')) > 0) {
        }
        const QString refusal = scoreOf(ada.send(attack(scaleClass("x * 4"))));
        DUEL_VERIFY_HOLDS(refusal, "engine-error The host could not");
        QVERIFY(!refusal.contains(disk));
        DUEL_VERIFY_HOLDS(show(teacher)["problem"].toString(), disk);
        QVERIFY(filler.remove());
        QCOMPARE(scoreOf(ada.send(attack(scaleClass("x * 4")))), "2:0");
    }
};

DUEL_TEST(RoomTest)

} // namespace duel::test

#include "room_test.moc"
