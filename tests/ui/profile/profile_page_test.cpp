#include "engine/store/database.h"
#include "engine/store/profile_store.h"
#include "tests/support/suite.h"
#include "tests/ui/debrief/played_game.h"
#include "ui/lobby/games_model.h"

#include <QListView>

namespace duel::test {

class ProfilePageTest : public QObject {
    Q_OBJECT

    static GameId storeTicketGame(Player& player) {
        return player.store().create({{.name = "Ticket", .source = ticketSource()}});
    }

    static void waitForGames(const Player& player, int count) {
        player.waitUntil([&] { return player.control<QListView>("games")->model()->rowCount() == count; }, "the games");
    }

private slots:
    void itShowsWhatIsMissedAndPractisesIt_data() { addSchemes(); }

    void itShowsWhatIsMissedAndPractisesIt() {
        playInScheme([](Player& player) {
            ProfileStore(player.folder()).create("Ben");
            storeTideGame(player);
            storeTicketGame(player);
            player.launch();
            player.waitToRead("Unfinished 1");
            player.look("profile-home");
            player.click("profiles", "Profile: Ben");
            player.waitToRead("1 game");
            player.waitToRead("missed 1 of 2");
            player.look("profile");
            player.click("practise-weak-spots");
            player.waitToRead("Weak spots in");
            player.editor("test-editor");
            player.look("profile-drill");
        });
    }

    void aProfileIsMadeExportedDeletedAndImported() {
        play([](Player& player) {
            storeTicketGame(player);
            player.launch();
            player.click("profiles");
            player.waitToRead("Default");
            player.click("rename");
            player.fill("profile-name", "<b>Zoë");
            player.press(Qt::Key_Return);
            player.waitUntil([&] { return player.window().services().profile.name == "<b>Zoë"; }, "the new name");
            player.click("export");
            player.choosePath(player.folder() + "/zoe");
            player.waitToRead("zoe.duelprofile (1 game");

            player.click("new-profile");
            player.fill("profile-name", "Ben");
            player.click("submit");
            waitForGames(player, 0);
            player.pick("profiles", "Zoë");
            waitForGames(player, 1);
            player.click("delete");
            player.click("submit");
            player.waitToRead("The profile <b>Zoë is deleted.");
            QCOMPARE(player.store().profile().name, "Ben");

            player.click("import");
            player.choosePath(player.folder() + "/zoe.duelprofile");
            player.waitToRead("is imported");
            player.click("back");
            player.control("profiles", "Profile: <b>Zoë");
            waitForGames(player, 1);
        });
    }

    void homeGoesOnWhenAnotherProgramDeletesTheProfile() {
        play([](Player& player) {
            const ProfileStore profiles(player.folder());
            profiles.create("Ada");
            const Profile ben = profiles.create("Ben");
            player.launch();
            player.control("profiles", "Profile: Ben");
            profiles.remove(ben.id);
            player.window().goHome();
            player.control("profiles", "Profile: Ada");
        });
    }

    void gamesAreRenamedAndDeletedAndADamagedOneSpoilsNothing() {
        play([](Player& player) {
            storeTicketGame(player);
            storeTicketGame(player);
            Transaction damage(player.folder(), Transaction::Access::Write);
            damage.run("UPDATE games SET mode = 'chess' WHERE id = 1");
            damage.commit();
            player.launch();
            player.waitToRead("Damaged");
            auto* list = player.control<QListView>("games");
            list->setFocus();
            list->setCurrentIndex(list->model()->index(0, 0));
            player.press(Qt::Key_F2);
            player.fill("game-name", "Monday's <i>lab");
            player.press(Qt::Key_Return);
            player.waitToRead("Monday's <i>lab, Practice");
            player.look("home-damaged");

            QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                              GameDelegate::deleteSign(list->visualRect(list->model()->index(1, 0))).center());
            player.click("submit");
            waitForGames(player, 1);
            QCOMPARE(player.store().list().at(0).name, "Monday's <i>lab");

            EditingLocks otherWindow(player.folder());
            const EditingLock hold = otherWindow.onGame(GameId{2});
            list->setFocus();
            player.press(Qt::Key_Delete);
            player.click("submit");
            player.waitToRead("open in another window");
            QCOMPARE(player.store().list().size(), 1U);
        });
    }
};

DUEL_TEST(ProfilePageTest)

} // namespace duel::test

#include "profile_page_test.moc"
