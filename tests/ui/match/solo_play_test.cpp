#include "tests/support/suite.h"
#include "tests/ui/player.h"
#include "ui/lobby/new_game_page.h"

#include <QComboBox>
#include <QTreeView>

namespace duel::test {
namespace {

GameState storedState(Player& player, GameId game = GameId{1}) {
    return player.store().load(game).game.state();
}

void openClassFile(Player& player, const QString& source) {
    QFile file(player.folder() + "/Mine.java");
    QVERIFY(file.open(QIODevice::WriteOnly));
    file.write(source.toUtf8());
    file.close();
    player.waitToRead("public class");
    player.window().findChild<NewGamePage*>()->addFile(file.fileName());
    player.waitToRead("Mine.java");
}

} // namespace

class SoloPlayTest : public QObject {
    Q_OBJECT

private slots:
    void aStudentDefendsWithHintsAndSeesThemInTheResult() {
        play([](Player& player) {
            const GameId game = player.begin({.mode = Mode::SoloDefend, .rounds = 1, .opponent = Strength::Easy});
            player.control("hint");
            QVERIFY(!player.has("start-turn"));
            QVERIFY(!player.has("view-diff"));
            const QString mutant = storedState(player, game).mutants.at(0).source;
            QVERIFY(!player.everything().contains(mutant));

            player.click("hint");
            player.waitToRead("The kind of change");
            player.click("next-hint");
            player.waitToRead("No test reaches the change");
            player.click("next-hint");
            player.waitToRead("These calls tell the two apart");
            player.click("next-hint");
            player.waitToRead("This test kills the mutant");
            QVERIFY(!player.has("next-hint"));

            player.click("use-test");
            player.click("submit-test");
            player.waitToRead("Tests killed 1 of 1");
            player.waitToRead("4 hints taken");
            player.click("replay");
            player.click("next-move");
            player.waitToRead("The kind of change");

            player.click("rematch");
            player.editor("mutant-editor");
            QCOMPARE(storedState(player, GameId{2}).options.mode, Mode::SoloAttack);
        });
    }

    void theComputerProvesAWrongClaimAndPlaysOn() {
        play([](Player& player) {
            player.begin({.mode = Mode::SoloDefend, .rounds = 2});
            player.click("claim-equivalent");
            player.click("confirm");
            player.waitToRead("is equivalent.");
            player.pass();
            player.control("show-proof");
            player.click("unfold");
            player.waitToRead(") planted mutant 2");
            player.waitToRead(") proved with a test that mutant 1 is different");
            player.waitToRead("You passed");
        });
    }

    void theBoardStaysLiveWhileTheComputerThinksAndItsClaimIsAnswered() {
        play([](Player& player) {
            const GameId game = player.begin({.mode = Mode::SoloAttack, .rounds = 2, .opponent = Strength::Hard});
            player.attack("age < 18", "age <= 17");
            player.waitToRead("The computer is thinking");
            QVERIFY(!player.editor("mutant-editor")->isReadOnly());
            player.write("mutant-editor", ticketWith("return 5", "return 55"));

            player.waitToRead("claims that mutant 1 is equivalent");
            QVERIFY(!player.has("thinking"));
            QVERIFY(player.has("hint"));
            player.click("accept");
            player.click("confirm");
            QCOMPARE(player.editor("mutant-editor")->text(), ticketWith("return 5", "return 55"));
            player.click("submit-mutant");
            player.control("rematch");
            QCOMPARE(storedState(player, game).mutants.at(1).state, MutantState::Killed);
        });
    }

    void aGameLeftInTheComputersTurnGoesOn() {
        play([](Player& player) {
            const GameId game = player.begin({.mode = Mode::SoloDefend, .opponent = Strength::Hard});
            player.editor("test-editor");
            player.quit();
            player.launch();
            player.waitToRead("round 1 of 8 · Hard computer");
            player.window().openGame(game);
            player.control("claim-equivalent");
            QCOMPARE(storedState(player, game).moves.size(), 1U);
        });
    }

    void onlyTheFirstSoloGameIsOpen() {
        play([](Player& player) {
            player.launch();
            for (const QString view : {"Open", "Hidden"}) {
                player.click("solo");
                openClassFile(player, ticketSource());
                player.click("options");
                player.click("solo-attack");
                player.click("hard");
                player.waitToRead("Reads your mutants");
                QCOMPARE(player.control<QComboBox>("view")->currentText(), view);
                player.click("start-game");
                player.editor("mutant-editor");
                player.click("home");
            }
            const Options first = storedState(player).options;
            QCOMPARE(first.mode, Mode::SoloAttack);
            QCOMPARE(first.opponent, Strength::Hard);
            QCOMPARE(first.visibility, Visibility::Open);
        });
    }

    void aClassThatDependsOnChanceIsSaidToBeSo() {
        play([](Player& player) {
            player.launch();
            player.click("solo");
            openClassFile(player, "public class Die { public int roll() { return (int) (Math.random() * 6); } }");
            player.click("start-game");
            player.waitToRead("This class depends on randomness");
            QVERIFY(player.store().list().empty());
            player.click("play-anyway");
            player.editor("test-editor");
        });
    }

    void practiceAddsMutantsUntilThereAreNoMore() {
        play([](Player& player) {
            const GameId game = player.begin({});
            player.click("add-mutants");
            player.waitToRead("Computer planted mutant 5");
            QCOMPARE(storedState(player, game).mutants.size(), 5U);
            for (std::size_t count = 0; count != storedState(player, game).mutants.size();) {
                count = storedState(player, game).mutants.size();
                player.click("add-mutants");
                player.waitUntil([&] { return !player.has("stop"); }, "the mutants");
            }
            player.waitToRead("found no further mutant");
        });
    }

    void theResultMarksSurvivorsAndAcceptedClaims() {
        play([](Player& player) {
            const GameId game = player.begin({});
            for (int count = 0; const auto& [from, to] :
                                {std::pair("< 18", "<= 17"), {"< 18", "<= 18"}, {"5;", "Integer.sum(5, 0);"}}) {
                player.attack(from, to);
                player.waitToRead(QString("planted mutant %1").arg(++count));
            }
            player.click("defender-side");
            player.click("claim-equivalent");
            player.click("confirm");
            player.waitToRead("is equivalent.");
            player.click("end-game");
            player.click("confirm");
            player.click("mutants-and-tests");
            const Score score = storedState(player, game).score;
            player.waitToRead("line 4 · proved equivalent");
            player.waitToRead("line 4 · killable");
            player.waitToRead("line 6 · undecided");
            player.control<QTreeView>("mutants")->keyboardSearch("#2");
            player.waitToRead("fare(18)");
            QCOMPARE(storedState(player, game).score, score);
        });
    }

    void hotSeatHasHintsOnlyIfTurnedOn() {
        for (const bool allowed : {false, true})
            play([allowed](Player& player) {
                player.begin({.mode = Mode::HotSeat, .hotSeatHints = allowed});
                player.takeTurn();
                player.attack("age < 18", "age <= 18");
                player.takeTurn();
                player.control("claim-equivalent");
                QCOMPARE(player.has("hint"), allowed);
                if (!allowed)
                    return;
                player.click("hint");
                player.waitToRead("The kind of change");
                player.pass();
                player.control("start-turn");
                QVERIFY(!player.everything().contains("The kind of change"));
            });
    }
};

DUEL_TEST(SoloPlayTest)

} // namespace duel::test

#include "solo_play_test.moc"
