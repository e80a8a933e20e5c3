#include "tests/support/suite.h"
#include "tests/ui/player.h"

#include <QLineEdit>
#include <QListView>
#include <QSpinBox>
#include <QTreeView>

namespace duel::test {
namespace {

/// Walks through a game on a bundled class, and looks at each screen on the way.
class Tour {
public:
    explicit Tour(Player& player) : player_(player) {}

    void startGame() const {
        player_.launch();
        player_.look("home-empty");
        player_.click("two-players");
        player_.waitToRead("public class");
        auto* classes = player_.control<QListView>("classes");
        classes->keyboardSearch("TideTable");
        player_.control<QLineEdit>("attacker-name")->setText("Ada");
        player_.control<QLineEdit>("defender-name")->setText("Ben");
        player_.look("new-game");
        player_.click("options");
        player_.control<QSpinBox>("time-limit")->setValue(30);
        player_.look("new-game-options");
        player_.click("start-game");
    }

    void playRounds() const {
        attack("high <= low", "high < low", "attacking");
        defend("assertEquals(250, tide.depthAt(3));");
        attack("draught + CLEARANCE", "draught - CLEARANCE");
        defend("assertFalse(tide.canCross(90, 0));");
        attack("+ 6) / 12", "+ 5) / 12");
        defend("assertThrows(IllegalArgumentException.class, () -> new TideTable(5, 5));");
        attack("step <= 3", "step < 4");
        player_.control("start-turn");
        player_.look("hand-over");

        player_.takeTurn();
        writeTest("assertEquals(125, tide.depthAt(1));");
        player_.control<QTreeView>("mutants")->keyboardSearch("#4");
        player_.look("defending");
        change("test-editor", "depthAt(1)", "depthAt(one)");
        player_.click("try");
        player_.waitToRead("cannot find symbol");
        player_.look("rejected");
        player_.click("claim-equivalent");
        player_.look("claiming");
        player_.click("confirm");
        player_.waitToRead("is equivalent.");
        player_.quit();
    }

    void resume() const {
        player_.launch();
        player_.waitToRead("Ada against Ben");
        player_.look("home");
        player_.window().openGame(GameId{1});
        player_.takeTurn();
        change("test-editor", "depthAt(one)", "depthAt(1)");
        player_.click("view-diff");
        player_.look("diff");
        for (const QString name : {"rules", "timeline", "shortcuts"}) {
            player_.click(name);
            player_.look(name);
        }
        player_.press(Qt::Key_Escape);
        player_.click("submit-test");
        player_.takeTurn();
        player_.look("claim");
        player_.click("end-game");
        player_.click("confirm");
        player_.control("rematch");
        player_.look("result");
        player_.pick("survivors", "Mutant 4");
        player_.waitToRead("Proved equivalent");
        player_.look("result-mutant");
    }

    void practise() const {
        player_.begin({.timeLimit = std::chrono::minutes(20), .witnessRequired = true});
        player_.editor("witness-editor");
        player_.press(Qt::Key_H, Qt::ControlModifier);
        player_.look("practice");
    }

    void playSolo() const {
        player_.launch();
        player_.click("solo");
        player_.waitToRead("public class");
        player_.control<QListView>("classes")->keyboardSearch("TideTable");
        player_.look("new-game-solo");
        player_.click("start-game");
        player_.control("hint");
        writeTest("assertEquals(250, tide.depthAt(3));");
        player_.click("hint");
        for (const QString step : {"Hint 1 of 4", "Hint 2 of 4"}) {
            player_.waitToRead(step);
            player_.click("next-hint");
        }
        player_.waitToRead("Hint 3 of 4");
        player_.look("solo-hint");
        player_.click("next-hint");
        player_.waitToRead("Hint 4 of 4");
        player_.look("solo-last-hint");
        player_.click("all-hints");
        player_.look("solo-hints");
        player_.press(Qt::Key_Escape);
        player_.click("submit-test");
        player_.waitToRead("Round 2 of 8");
        player_.look("solo");
    }

private:
    void change(const QString& editorName, const QString& from, const QString& to) const {
        CodeEditor* editor = player_.editor(editorName);
        QVERIFY(editor->findFirst(from, false, true, false, true));
        editor->replaceSelectedText(to);
    }

    void attack(const QString& from, const QString& to, const QString& picture = {}) const {
        player_.takeTurn();
        change("mutant-editor", from, to);
        if (!picture.isEmpty())
            player_.look(picture);
        player_.click("submit-mutant");
    }

    void writeTest(const QString& assertion) const {
        player_.editor("test-editor")->replaceSelectedText("var tide = new TideTable(100, 400);\n        " + assertion);
    }

    void defend(const QString& assertion) const {
        player_.takeTurn();
        writeTest(assertion);
        player_.click("submit-test");
    }

    Player& player_;
};

} // namespace

class ScreensTest : public QObject {
    Q_OBJECT

private slots:
    void everyScreenFitsAndNamesItsControls_data() { addSchemes(); }

    void everyScreenFitsAndNamesItsControls() {
        playInScheme([](Player& player) {
            const Tour tour(player);
            tour.startGame();
            tour.playRounds();
            tour.resume();
            tour.practise();
            tour.playSolo();
        });
    }
};

DUEL_TEST(ScreensTest)

} // namespace duel::test

#include "screens_test.moc"
