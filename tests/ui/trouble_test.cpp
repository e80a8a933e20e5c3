#include "tests/support/suite.h"
#include "tests/ui/player.h"
#include "ui/lobby/new_game_page.h"

#include <QDir>
#include <QSqlDatabase>
#include <QSqlQuery>

namespace duel::test {
namespace {

QString databaseIn(const QString& folder) {
    return QDir(folder).entryInfoList(QDir::Files, QDir::Name).front().filePath();
}

/// Runs SQL on the player's database, as another program might.
void meddle(const Player& player, const QString& sql) {
    {
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", "meddler");
        database.setDatabaseName(databaseIn(player.folder()));
        QVERIFY(database.open());
        QVERIFY(QSqlQuery(database).exec(sql));
    }
    QSqlDatabase::removeDatabase("meddler");
}

void refuseWritesTo(const Player& player, const QString& table) {
    meddle(player, "CREATE TRIGGER refuse BEFORE INSERT ON " + table + " BEGIN SELECT RAISE(ABORT, 'no room'); END");
}

} // namespace

class TroubleTest : public QObject {
    Q_OBJECT

private slots:
    void aDraftIsSavedSoonAfterTypingAndRemovedOnceAccepted() {
        play([](Player& player) {
            const GameId game = player.begin({});
            const QString mutant = ticketWith("return 2;", "return 3;");
            player.write("mutant-editor", mutant);
            QTRY_COMPARE(player.store().drafts(game, PlayerId{1})["mutant"], mutant);
            player.click("submit-mutant");
            player.waitToRead("planted mutant 1");
            QTRY_VERIFY(player.store().drafts(game, PlayerId{1}).empty());
        });
    }

    void closingInMidMoveKeepsEitherTheMoveOrItsDraft() {
        play([](Player& player) {
            const GameId game = player.begin({});
            player.attack("return 2;", "return 3;");
            player.quit();
            QCOMPARE(player.store().load(game).game.state().mutants.size() +
                         player.store().drafts(game, PlayerId{1}).size(),
                     1U);
        });
    }

    void aMoveThatCannotBeStoredStaysAndCanBeSentAgain() {
        play([](Player& player) {
            player.begin({});
            refuseWritesTo(player, "moves");
            player.attack("return 2;", "return 3;");
            player.control("try-again");
            QCOMPARE(player.editor("mutant-editor")->text(), ticketWith("return 2;", "return 3;"));
            QVERIFY(!player.editor("mutant-editor")->isReadOnly());
            meddle(player, "DROP TRIGGER refuse");
            player.click("try-again");
            player.waitToRead("planted mutant 1");
        });
    }

    void theWindowStaysOpenWhileADraftCannotBeSaved() {
        play([](Player& player) {
            const GameId game = player.begin({});
            refuseWritesTo(player, "drafts");
            player.write("mutant-editor", "precious");
            player.window().close();
            player.control("leave-anyway");
            meddle(player, "DROP TRIGGER refuse");
            player.click("try-again");
            player.waitUntil([&] { return player.window().isHidden(); }, "the window to close");
            QCOMPARE(player.store().drafts(game, PlayerId{1})["mutant"], "precious");
        });
    }

    void aDamagedDatabaseIsReportedOnHomeAndLeftAlone() {
        play([](Player& player) {
            player.store().create({});
            QFile file(databaseIn(player.folder()));
            const QByteArray rubbish(5000, 'x');
            QVERIFY(file.open(QIODevice::WriteOnly));
            file.write(rubbish);
            file.close();
            player.launch();
            player.waitToRead("damaged");
            player.quit();
            QVERIFY(file.open(QIODevice::ReadOnly));
            QCOMPARE(file.readAll(), rubbish);
        });
    }

    void aClassThatDoesNotCompileIsRefusedWithItsLine() {
        play([](Player& player) {
            QFile file(player.folder() + "/Ticket.java");
            QVERIFY(file.open(QIODevice::WriteOnly));
            file.write(ticketWith("return 2;", "return two;").toUtf8());
            file.close();
            player.launch();
            player.click("practice");
            player.window().findChild<NewGamePage*>()->addFile(file.fileName());
            player.waitToRead("return two;");
            player.click("start-game");
            player.waitToRead("cannot find symbol");
            QVERIFY(player.store().list().empty());
        });
    }
};

DUEL_TEST(TroubleTest)

} // namespace duel::test

#include "trouble_test.moc"
