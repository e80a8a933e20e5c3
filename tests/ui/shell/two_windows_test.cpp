#include "engine/packs/format/pack_writer.h"
#include "tests/support/suite.h"
#include "tests/ui/player.h"
#include "tests/ui/sample_pack.h"
#include "ui/match/game_page.h"

#include <QDir>

namespace duel::test {

/// Another window on the player's data folder, with a store of its own.
struct SecondWindow {
    explicit SecondWindow(const Player& player)
        : store(player.folder()), window(store, player.worker(), player.worker(), player.packs(), player.folder()) {}

    GameStore store;
    MainWindow window;
};

class TwoWindowsTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { applyTheme(Scheme::Light); }

    void aGameIsOpenInOneWindowAtATime() {
        play([](Player& player) {
            const GameId game = player.store().create({{.name = "Ticket", .source = ticketSource()}, {}});
            SecondWindow other(player);
            other.window.openGame(game);
            player.waitUntil([&] { return qobject_cast<GamePage*>(other.window.top()) != nullptr; }, "the game");
            other.window.findChild<CodeEditor*>("mutant-editor")->replaceText("typed over there");
            // A hold does not wear off.
            for (const QFileInfo& hold : QDir(player.folder() + "/open").entryInfoList(QDir::Files)) {
                QFile file(hold.filePath());
                QVERIFY(file.open(QIODevice::Append));
                QVERIFY(file.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime));
            }

            player.launch();
            player.window().openGame(game);
            player.waitToRead("This game is open in another window.");
            other.window.goHome();
            player.waitUntil([&] { return !other.window.findChild<GamePage*>(); }, "the other window to leave");
            player.click("try-again");
            QCOMPARE(player.editor("mutant-editor")->text(), "typed over there");
        });
    }

    void soIsAPuzzle() {
        play([](Player& player) {
            createPack(player.packs().installedFolder() + "/fares", farePack());
            EditingLock others = EditingLocks(player.folder()).onPuzzle("fares/young");
            player.launch();
            player.click("learn");
            player.pick("packs", "Fares");
            player.click("exercise-young");
            player.waitToRead("This puzzle is open in another window.");
            others.reset();
            player.click("try-again");
            player.control("submit-test");
            QVERIFY(!player.has("try-again"));
            QVERIFY_THROWS_EXCEPTION(InputError, EditingLocks(player.folder()).onPuzzle("fares/young"));
        });
    }

    void eachPlaysItsOwnGameMeanwhile() {
        play([](Player& player) {
            SecondWindow other(player);
            const GameId others = other.store.create({{.name = "Ticket", .source = ticketSource()}, {}});
            other.window.openGame(others);
            const GameId own = player.begin({});
            player.attack("return 2", "return 3");
            player.waitToRead("planted mutant 1");
            QCOMPARE(other.store.load(own).game.state().mutants.size(), 1U);
            QVERIFY(other.store.load(others).game.state().mutants.empty());
        });
    }

    void neitherUndoesTheOthersSettings() {
        play([](Player& player) {
            std::optional<SecondWindow> other(std::in_place, player);
            player.launch();
            player.window().settings().setCodeZoom(3);
            player.quit();
            other->window.settings().setScheme(Scheme::Dark);
            other.reset();
            const Settings kept(player.folder());
            QCOMPARE(kept.codeZoom(), 3);
            QVERIFY(kept.scheme() == Scheme::Dark);
        });
    }
};

DUEL_TEST(TwoWindowsTest)

} // namespace duel::test

#include "two_windows_test.moc"
