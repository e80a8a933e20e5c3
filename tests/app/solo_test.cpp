#include "tests/app/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTest>

using namespace duel::test;

class SoloTest : public QObject {
    Q_OBJECT

private slots:
    void theComputerMovesBeforeTheFirstLineAndBeforeEachAnswer() {
        const Program program;
        const QString game =
            program.newGame({"--mode", "solo-defend", "--opponent", "easy", "--rounds", "2", "--seed", "1"});
        PlayProcess player = program.play(game);
        QVERIFY(player.send(plain("hint", 1))["hint"].toString().startsWith("The kind of change"));
        QVERIFY(player.send(plain("claim", 1))["accepted"].toBool());
        const QJsonObject answer = player.send(plain("pass"));
        QCOMPARE(fields(answer["computer"][0].toObject(), "move killed"), "prove [1]");
        QCOMPARE(fields(answer["computer"][1].toObject(), "move mutant"), "attack 2");
        QCOMPARE(scoreOf(answer), "4:0");

        const auto viewOf = [&](const QString& id) {
            return program.show(id)["options"].toObject()["view"].toString();
        };
        QCOMPARE(viewOf(game), "open");
        QCOMPARE(viewOf(program.newGame({"--mode", "solo-attack"})), "hidden");
    }

    void theRefereeTakesFilesOfAnyName() {
        const Program program;
        const QString original = program.write("one.txt", scaleClass().toUtf8());
        const auto decide = [&](const QString& mutant) {
            return program.run(
                {"referee", original, program.write("two", mutant.toUtf8().replace("\n", "\r\n")), "--json"});
        };
        QVERIFY(decide(scaleClass("x * 3")).json()["test"].toString().contains("assertEquals"));
        QCOMPARE(fields(decide(scaleClass("(x * 2)")).json(), "verdict proof"),
                 "equivalent The two compile to the same bytecode.");
        QCOMPARE(decide(scaleClass("x + x")).json()["verdict"], "equivalent");
        QCOMPARE(decide(scaleClass("Integer.sum(x, x)")).json()["verdict"], "undecided");
        const Finished hurried =
            program.run({"referee", original, program.write("three", scaleClass("Integer.sum(x, x)").toUtf8()),
                         "--json", "--seconds", "1"});
        QCOMPARE(hurried.json()["verdict"], "undecided");
        const Finished broken = decide(scaleClass("y"));
        QCOMPARE(broken.status, 2);
        QVERIFY(broken.err.startsWith("two: The mutant does not compile"));
    }
};

DUEL_TEST(SoloTest)
#include "solo_test.moc"
