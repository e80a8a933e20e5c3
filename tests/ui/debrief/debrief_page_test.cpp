#include "engine/base/files.h"
#include "engine/base/tr.h"
#include "tests/support/suite.h"
#include "tests/ui/debrief/played_game.h"
#include "ui/editor/class_editor.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QTableView>
#include <QTreeView>

namespace duel::test {

class DebriefPageTest : public QObject {
    Q_OBJECT

    static void openDebrief(Player& player, const Assignment& assignment = {}) {
        const GameId game = storeTideGame(player, assignment);
        player.launch();
        player.window().openGame(game);
    }

    static void lookAtTheMatrix(Player& player) {
        player.click("smallest-suite");
        auto* grid = player.control<QTableView>("kills");
        const QAbstractItemModelTester tester(grid->model());
        player.waitToRead("Test 3 killed mutant 1.");
        grid->setCurrentIndex(grid->model()->index(4, 3));
        player.waitToRead("Test 4 kills mutant 5 too");
        QVERIFY(player.editor("test-source")->text().contains("depthAt(1)"));
        player.waitToRead("has 2 of the 6 tests");
        player.look("debrief-matrix");
        player.control<QCheckBox>("only-suite")->click();
        QVERIFY(!grid->isColumnHidden(2) && grid->isColumnHidden(5));
    }

    static void lookAtTheReplay(Player& player) {
        player.click("replay");
        const auto* code = player.control<ClassEditor>("class-under-test");
        QVERIFY(!code->noteAt(26));
        player.click("next-move");
        player.waitToRead("depthAt(3)");
        QCOMPARE(code->noteAt(26)->depth, 1);
        player.pick("moves", "planted mutant 4");
        QVERIFY(player.editor("change")->text().contains("step < 4"));
        player.look("debrief-replay");
        player.pick("moves", "submitted test 5");
        player.click("play-moves", "Play the moves");
        player.waitToRead("canCross(90, 6)");
        player.control("play-moves", "Play the moves");
    }

private slots:
    void everyPaneTellsItsPartOfTheGame_data() { addSchemes(); }

    void everyPaneTellsItsPartOfTheGame() {
        playInScheme([](Player& player) {
            openDebrief(player);
            for (const char* ruling : {"3 · killable", "4 · proved equivalent", "6 · killable"})
                player.waitToRead(ruling);
            player.look("debrief");
            player.pick("survivors", "Mutant 6");
            player.waitToRead("State not changed");
            QVERIFY(player.editor("killing-test")->text().contains("@Test"));
            player.look("debrief-survivor");
            player.press(Qt::Key_1, Qt::AltModifier);
            lookAtTheMatrix(player);
            lookAtTheReplay(player);
        });
    }

    void itIsSavedOnceTheReviewIsCompleteAndLeadsToAHunt() {
        play([](Player& player) {
            openDebrief(player, {.title = "Tides", .explanation = "Bugs gather at **edges**."});
            player.waitToRead("Bugs gather at edges.");
            player.click("save-as-html");
            player.choosePath(player.folder() + "/tides");
            player.waitToRead("The debrief is in");
            QVERIFY(contentsOfFile(player.folder() + "/tides.html").contains("proved equivalent"));
            player.look("debrief-saved");
            player.click("hunt", Tr::tr("Practise on %n missed mutant(s)", nullptr, 2));
            player.editor("test-editor");
            player.look("debrief-hunt");
            QCOMPARE(player.store().list().at(0).mutants, 2);
        });
    }

    void aWinOverTheComputerOffersTheNextStrength() {
        play([](Player& player) {
            const GameId game = player.store().create(
                {{.name = "Ticket", .source = ticketSource()}, {.mode = Mode::SoloAttack, .opponent = Strength::Easy}});
            const PlayerId computer = playersFor(Mode::SoloAttack).back().id;
            QVERIFY(player.store().append(game, 0, {{.kind = MoveKind::End, .player = computer}, Side::Defender}));
            player.launch();
            player.window().openGame(game);
            for (const auto& [tab, text] : {std::pair("overview", "No mutant was planted"),
                                            {"mutants-and-tests", "neither a mutant nor a test"},
                                            {"kill-matrix", "needs at least one"},
                                            {"replay", "resigned"}}) {
                player.click(tab);
                player.waitToRead(text);
            }
            player.click("next-level", "Next level: Normal");
            player.editor("mutant-editor");
            QCOMPARE(player.store().list().at(0).options.opponent, Strength::Normal);
        });
    }
};

DUEL_TEST(DebriefPageTest)

} // namespace duel::test

#include "debrief_page_test.moc"
