#include "tests/app/program.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QJsonArray>
#include <QTest>

using namespace duel::test;

class ProfileCommandsTest : public QObject {
    Q_OBJECT

    static QJsonArray gamesIn(const Program& program, const QStringList& options = {}) {
        return program.run(QStringList{"game", "list", "--json"} + options).json()["games"].toArray();
    }

private slots:
    void aProfileIsMadeCarriedAndDeleted() {
        const Program lab;
        QCOMPARE(lab.run({"profile", "new", "Zoë"}).status, 0);
        QCOMPARE(lab.run({"game", "rename", lab.newGame(), " First  try "}).status, 0);
        QCOMPARE(lab.run({"profile", "new", "zoë"}).status, 2);
        QCOMPARE(lab.run({"profile", "use", "default"}).status, 0);
        QCOMPARE(gamesIn(lab).size(), 0);
        QCOMPARE(gamesIn(lab, {"--profile", "Zoë"}).size(), 1);
        QCOMPARE(lab.run({"game", "list", "--profile", "Ben"}).status, 2);
        QCOMPARE(fields(lab.run({"profile", "export", "Zoë", "zoe.duelprofile", "--json"}).json(), "games"), "1");

        const Program home;
        QCOMPARE(fields(home.run({"profile", "import", lab.path("zoe.duelprofile"), "--json"}).json(), "profile games"),
                 "Zoë 1");
        QCOMPARE(gamesIn(home).at(0)["name"], "First try");
        QCOMPARE(home.run({"profile", "import", home.write("notes", "[]")}).status, 2);

        const Finished unconfirmed = lab.run({"profile", "delete", "Zoë"});
        QCOMPARE(unconfirmed.status, 2);
        QVERIFY(unconfirmed.err.contains("--yes"));
        QCOMPARE(lab.run({"profile", "delete", "Zoë", "--yes"}).status, 0);
        QCOMPARE(lab.run({"profile", "list", "--json"}).json()["profiles"].toArray().size(), 1);
    }

    void aFinishedGameIsDebriefedAndDeleted() {
        const Program program;
        const QString game = program.newGame();
        PlayProcess player = program.play(game);
        QCOMPARE(scoreOf(player.send(attack(scaleClass("x * 3")))), "1:0");
        QCOMPARE(program.run({"game", "debrief", game, "out/game.html"}).status, 2);
        QVERIFY(!QFile::exists(program.path("out")));
        player.send(plain("end"));
        QCOMPARE(program.run({"game", "debrief", game, "out/game.html"}).status, 0);
        QFile page(program.path("out/game.html"));
        QVERIFY(page.open(QFile::ReadOnly));
        QVERIFY(page.readAll().contains("Killable: the test below"));

        QCOMPARE(program.run({"game", "delete", game}).status, 0);
        QCOMPARE(gamesIn(program).size(), 0);
        QCOMPARE(program.run({"game", "delete", game}).status, 2);
    }
};

DUEL_TEST(ProfileCommandsTest)
#include "profile_test.moc"
