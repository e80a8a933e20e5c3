#include "engine/base/paths.h"
#include "tests/app/program.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QTest>

namespace duel::test {

class UsageTest : public QObject {
    Q_OBJECT

private slots:
    void helpAndVersionWorkEverywhere() {
        const Program program;
        for (const QString command : {"", "game", "game new", "game list", "game show", "game play", "game export"}) {
            const QStringList words = command.split(' ', Qt::SkipEmptyParts);
            const Finished help = program.run(words + QStringList{"--help"});
            QVERIFY2(help.status == 0 && help.out.contains("Usage: mutant-duel " + command), qPrintable(help.out));
            const Finished version = program.run(words + QStringList{"--version"});
            QVERIFY2(version.status == 0 && version.out.startsWith("mutant-duel "), qPrintable(command));
        }
        QVERIFY(!QFile::exists(program.path("user data")));
    }

    void badUsageExitsWithTwo_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow(" ") << "no display";
        QTest::newRow("dance") << "dance";
        QTest::newRow("game") << "subcommand";
        QTest::newRow("game dance") << "dance";
        QTest::newRow("game new") << "--class";
        QTest::newRow("game new --class Missing.java") << "Missing.java";
        QTest::newRow("game new --class Broken.java") << "2";
        QTest::newRow("game new --class A.java --mode 1") << "practice, hot-seat";
        QTest::newRow("game new --class A.java --rounds 0") << "1 to 1000";
        QTest::newRow("game new --class A.java --minutes 1.5") << "whole number";
        QTest::newRow("game new --class A.java --seed -1") << "--seed";
        QTest::newRow("game new --class A.java --libraries mockito,spock") << "spock";
        QTest::newRow("game new --class A.java --attacker \x1b[2J") << "printable";
        QTest::newRow("game show") << "GAME";
        QTest::newRow("game show seven") << "seven";
        QTest::newRow("game show 010") << "no game 10";
        QTest::newRow("game play 7") << "no game 7";
        QTest::newRow("game export 7 out") << "no game 7";
    }

    void badUsageExitsWithTwo() {
        QFETCH(QString, cause);
        const Program program;
        program.write("Broken.java", "class Broken {\n int x = ;\n}\n");
        const Finished run = program.run(QString(QTest::currentDataTag()).split(' ', Qt::SkipEmptyParts));
        QCOMPARE(run.status, 2);
        QCOMPARE(run.out, "");
        QVERIFY2(run.err.contains(cause), qPrintable(run.err));
    }

    void aGameKeepsItsOptions() {
        const Program program;
        QCOMPARE(program.run({"game", "list", "--json"}).out, "{\"damaged\":[],\"games\":[]}\n");
        const QString game = program.newGame(
            QString("--mode hot-seat --rules strict --view open --rounds 3 --minutes 2 --witness --assertions 4 "
                    "--calls 9 --libraries mockito,hamcrest --attacker A --attacker Zoë --defender C --seed 4000000000")
                .split(' '));
        const QJsonObject listed = program.run({"game", "list", "--json"}).json().value("games")[0].toObject();
        QCOMPARE(fields(listed, "game class mode state turn"), game + " Scale hot-seat running attacker");
        QCOMPARE(fields(listed["options"].toObject(),
                        "rules view rounds seconds witness assertions calls libraries attackers defenders seed"),
                 R"(strict open 3 120 true 4 9 ["hamcrest","mockito"] ["A","Zoë"] ["C"] 4000000000)");
    }

    void aDamagedDatabaseExitsWithThree() {
        const Program program;
        program.write("user data/mutant-duel/games.sqlite", "these are not the games");
        const Finished run = program.run({"game", "list"});
        QVERIFY2(run.status == 3 && run.err.contains("damaged"), qPrintable(run.err));
    }

    void everyBundledClassCanBePlayed() {
        const Program program;
        const QFileInfoList classes = QDir(shareFolder() + "/exercises/classes").entryInfoList({"*.java"});
        QVERIFY(classes.size() >= 5);
        for (const QFileInfo& file : classes) {
            const Finished made = program.run({"game", "new", "--class", file.filePath()});
            QVERIFY2(made.status == 0 && made.out.contains(file.baseName()), qPrintable(made.err));
        }
    }
};

DUEL_TEST(UsageTest)

} // namespace duel::test

#include "usage_test.moc"
