#include "tests/app/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QSqlDatabase>
#include <QSqlQuery>
#include <QTest>

namespace duel::test {

class PlayTest : public QObject {
    Q_OBJECT

    static QString eachOf(const QJsonValue& array, const QString& keys) {
        QStringList items;
        for (const auto& item : array.toArray())
            items << fields(item.toObject(), keys);
        return items.join(", ");
    }

private slots:
    void theWholeGameOfTheRules() {
        const Program program;
        const QString game = program.newGame();
        PlayProcess player = program.play(game);
        QCOMPARE(fields(player.send(defend("assertEquals(0, Scale.twice(0));")), "accepted test killed"), "true 1 []");
        QCOMPARE(scoreOf(player.send(attack(scaleClass("x * 3")))), "2:0");
        QCOMPARE(scoreOf(player.send(attack(scaleClass("x * 2", "x + 2")))), "3:0");
        const QJsonObject stillborn = player.send(attack(scaleClass("x + 2")));
        QCOMPARE(fields(stillborn, "mutant killed score"), R"(3 [3] {"attacker":3,"defender":2})");
        QCOMPARE(stillborn["ledger"][1].toString(), "+1 Test 1 killed mutant 3 on arrival");
        QCOMPARE(scoreOf(player.send(defend("assertTrue(Scale.twice(1) > 0);"))), "4:2");
        const QJsonObject both =
            player.send(defend("assertEquals(2, Scale.twice(1)); assertEquals(2, Scale.next(1));"));
        QCOMPARE(fields(both, "test killed") + ' ' + scoreOf(both), "3 [1,2] 4:7");
        QCOMPARE(scoreOf(player.send(attack(scaleClass("x * x * 2")))), "8:7");
        QCOMPARE(scoreOf(player.send(plain("claim", 4))), "8:7");
        QCOMPARE(scoreOf(player.send(plain("prove", 4, "assertEquals(4, Scale.twice(2));"))), "9:7");
        QCOMPARE(scoreOf(player.send(attack(scaleClass("x * 2", "1 + x")))), "11:7");
        QCOMPARE(scoreOf(player.send(plain("claim", 5))), "11:7");
        QCOMPARE(scoreOf(player.send(plain("accept", 5))), "9:8");

        const Finished running = program.run({"game", "show", game, "--json"});
        QCOMPARE(fields(running.json(), "state"), "running");
        QVERIFY(!running.out.contains("source") && !running.out.contains("Scale.twice"));

        QCOMPARE(fields(player.send(plain("end")), "accepted phase turn"), "true over null");
        QCOMPARE(player.quit(), 0);
        const QJsonObject over = program.show(game);
        QCOMPARE(fields(over, "state winner score"), R"(over attacker {"attacker":9,"defender":8})");
        QCOMPARE(eachOf(over["mutants"], "id lines points state"),
                 "1 [2] 3 killed, 2 [3] 1 killed, 3 [2] 0 killed, 4 [2] 4 proved, 5 [3] 0 equivalent");
        QCOMPARE(eachOf(over["tests"], "id points"), "1 2, 2 0, 3 5");
        QCOMPARE(over["mutants"][0]["source"].toString(), scaleClass("x * 3"));
        QVERIFY(program.run({"game", "show", game}).out.contains("Attacker won, 9 : 8."));
        QCOMPARE(fields(program.run({"game", "export", game, "the game", "--json"}).json(), "commits leftOut"), "14 0");
        QVERIFY(QFile::exists(program.path("the game/src/test/java/ScaleTest_T3.java")));
    }

    void aHotSeatGameIsResumed() {
        const Program program;
        const QString game = program.newGame(
            {"--mode", "hot-seat", "--rounds", "2", "--attacker", "Ada", "--attacker", "Bo", "--defender", "Zoë"});
        {
            PlayProcess player = program.play(game);
            QCOMPARE(fields(player.send(defend("Scale.twice(0);")), "reason turn"), "not-allowed attacker");
            QCOMPARE(fields(player.send(attack(scaleClass("x * 3"))), "phase turn"), "defend defender");
            QCOMPARE(scoreOf(player.send(plain("claim", 1))), "1:0");
            QCOMPARE(fields(player.send(defend("Scale.twice(0);")), "phase turn"), "answer attacker");
        }
        QVERIFY(program.run({"game", "list"}).out.contains("round 2 of 2"));
        QVERIFY(program.run({"game", "show", game}).out.contains("Bo is to move"));
        const Finished early = program.run({"game", "export", game, "early"});
        QVERIFY(early.status == 0 && early.err.contains("leaves out 2 hidden sources"));

        PlayProcess player = program.play(game);
        QCOMPARE(scoreOf(player.send(plain("prove", 1, "assertEquals(2, Scale.twice(1));"))), "3:0");
        QCOMPARE(scoreOf(player.send(attack(scaleClass("x * 2", "x - 1")))), "4:0");
        QCOMPARE(scoreOf(player.send(defend("assertEquals(1, Scale.next(0));"))), "4:2");
        QCOMPARE(fields(player.send(plain("pass")), "reason phase"), "not-allowed over");
        QCOMPARE(eachOf(program.show(game).value("mutants"), "player state"), "Ada proved, Bo killed");
    }

    void everyRejectionCostsNothing() {
        const Program program;
        const QString game = program.newGame();
        PlayProcess player = program.play(game);
        player.send(attack(scaleClass("x * 3")));
        player.send(plain("claim", 1));
        const auto reason = [&](const QJsonObject& move) { return fields(player.send(move), "reason"); };

        const QJsonObject broken = player.send(attack(scaleClass("x * 2", "y")));
        QCOMPARE(fields(broken, "accepted reason") + ' ' + eachOf(broken["problems"], "line"), "false compile-error 3");
        QCOMPARE(reason(attack(scaleClass("(x * 2)"))), "unchanged");
        QCOMPARE(reason(attack(scaleClass("x*3"))), "duplicate");
        QCOMPARE(reason(attack(scaleClass("x == 73519 ? 0 : x * 2"))), "rule");
        QCOMPARE(reason(defend("for (int i = 0; i < 2; i++) Scale.twice(i);")), "rule");
        QCOMPARE(reason(defend("assertEquals(1, Scale.twice(1));")), "fails-on-original");
        QCOMPARE(reason(plain("prove", 1, "Scale.twice(0);")), "does-not-kill");
        QCOMPARE(reason(attack(scaleClass("x * 4") + QString(5'000'000, ' '))), "too-large");
        QCOMPARE(reason(plain("accept", 2)), "not-allowed");
        QCOMPARE(reason(plain("dance")), "bad-request");
        QCOMPARE(player.quit(), 0);
        QCOMPARE(program.show(game).value("moves").toArray().size(), 2);
    }

    void aTestThatPassesOnlySometimesIsFlaky() {
        const Program program;
        PlayProcess player = program.play(program.newGame());
        // Each try has one chance in four to pass first and fail next.
        const QJsonObject coinToss = defend("assertEquals(0, new java.util.StringJoiner(\"\").hashCode() % 2);");
        QString reason;
        for (int tries = 0; tries < 100 && reason != "flaky"; ++tries)
            reason = fields(player.send(coinToss), "reason");
        QCOMPARE(reason, "flaky");
    }

    void anAttackCarriesItsWitness() {
        const Program program;
        PlayProcess player = program.play(program.newGame({"--witness"}));
        QJsonObject move = attack(scaleClass("x * 3"));
        QCOMPARE(fields(player.send(move), "accepted"), "false");
        move["witness"] = scaleTest("nonsense();");
        QCOMPARE(eachOf(player.send(move).value("problems"), "in line"), "witness 4");
        move["witness"] = scaleTest("assertEquals(2, Scale.twice(1));");
        QCOMPARE(scoreOf(player.send(move)), "1:0");
    }

    void everyLineThatIsNotBlankGetsOneAnswer() {
        const Program program;
        const QByteArrayList bad{"pass",
                                 "[]",
                                 "{}",
                                 R"({"move":"pass")",
                                 R"({"move":"pass"} {"move":"pass"})",
                                 R"({"move":7})",
                                 R"({"move":"time-up"})",
                                 R"({"move":"attack"})",
                                 R"({"move":"attack","source":["x"]})",
                                 R"({"move":"attack","source":"x","witness":1})",
                                 R"({"move":"attack","source":"\ud800"})",
                                 "{\"move\":\"defend\",\"source\":\"\xe9\"}",
                                 R"({"move":"claim"})",
                                 R"({"move":"claim","mutant":"1"})",
                                 R"({"move":"claim","mutant":1.5})",
                                 R"({"move":"claim","mutant":4294967297})",
                                 QByteArray(3, '\0'),
                                 QByteArray(100'000, '[')};
        const QByteArray input = "\xef\xbb\xbf{\"move\":\"pass\"}\r\n\r\n \t\n" + bad.join('\n') + '\n' +
                                 QByteArray(17'000'000, 'x') + "\n{\"move\":\"end\"}";
        const Finished played = program.run({"game", "play", program.newGame()}, input);
        QCOMPARE(played.status, 0);
        QStringList reasons;
        for (int line = 0; line < played.out.count('\n'); ++line)
            reasons << played.json(line).value("reason").toString("accepted");
        QCOMPARE(reasons, QStringList{"accepted"} + QStringList(bad.size(), "bad-request") +
                              QStringList({"too-large", "accepted"}));
    }

    void theClockIsKeptAndRunsOut() {
        const Program program;
        const QString game = program.newGame({"--mode", "hot-seat", "--minutes", "1"});
        {
            PlayProcess player = program.play(game);
            player.send(plain("dance"));
            QTest::qSleep(20);
        }
        QVERIFY(program.show(game).value("clock").toDouble() >= 0.02);
        {
            QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE");
            database.setDatabaseName(program.path("user data/mutant-duel/games.sqlite"));
            QVERIFY(database.open() && QSqlQuery(database).exec("UPDATE games SET clock = 60001"));
        }
        QSqlDatabase::removeDatabase(QSqlDatabase::defaultConnection);
        QCOMPARE(fields(program.play(game).send(plain("pass")), "reason phase"), "not-allowed over");
        QCOMPARE(fields(program.show(game), "ending"), "time-up");
    }
};

DUEL_TEST(PlayTest)

} // namespace duel::test

#include "play_test.moc"
