#include "tests/support/suite.h"
#include "tests/ui/player.h"

#include <QApplication>
#include <QTextBrowser>

namespace duel::test {
namespace {

void tabTo(const Player& player, const QString& name) {
    player.control(name);
    for (int presses = 0; QApplication::focusWidget()->objectName() != name; ++presses) {
        if (presses == 60)
            throw Error("Tab never reaches " + name);
        player.press(qobject_cast<CodeEditor*>(QApplication::focusWidget()) ? Qt::Key_F6 : Qt::Key_Tab);
    }
}

/// Presses Enter on a control that gets the focus by itself.
void enterOn(const Player& player, const QString& name) {
    const QWidget* control = player.control(name);
    player.waitUntil([control] { return control->hasFocus(); }, "the focus on " + name);
    player.press(Qt::Key_Return);
}

void chooseInMenu(const Player& player, Qt::Key menu, Qt::Key item) {
    player.press(menu, Qt::AltModifier);
    player.waitUntil([] { return QApplication::activePopupWidget() != nullptr; }, "a menu");
    QTest::keyClick(QApplication::activePopupWidget(), item);
}

} // namespace

class KeyboardTest : public QObject {
    Q_OBJECT

private slots:
    void aGameIsPlayedWithoutTheMouse() {
        play([](Player& player) {
            player.begin({.mode = Mode::HotSeat, .rounds = 2});
            for (const QString fare : {"3", "4"}) {
                enterOn(player, "start-turn");
                QVERIFY(player.editor("mutant-editor")->hasFocus());
                player.write("mutant-editor", ticketWith("return 2", "return " + fare));
                player.press(Qt::Key_Return, Qt::ControlModifier);
                enterOn(player, "start-turn");
                if (fare == "4") {
                    // Tab leads from the list to the buttons of its current row.
                    tabTo(player, "mutants");
                    player.press(Qt::Key_End);
                    player.press(Qt::Key_Tab);
                    QVERIFY(QApplication::focusWidget()->accessibleDescription().contains("Mutant 1"));
                    player.press(Qt::Key_Space);
                    enterOn(player, "confirm");
                    player.waitToRead("mutant 1 is equivalent");
                }
                tabTo(player, "pass");
                player.press(Qt::Key_Space);
                enterOn(player, "confirm");
            }
            enterOn(player, "start-turn");
            tabTo(player, "accept");
            player.press(Qt::Key_Space);
            enterOn(player, "confirm");
            tabTo(player, "rematch");
            player.press(Qt::Key_Return);
            player.control("start-turn");
            player.press(Qt::Key_W, Qt::ControlModifier);
            tabTo(player, "two-players");
        });
    }

    void tabStopsAtTheChosenChipAndTheArrowsChooseAnother() {
        play([](Player& player) {
            player.begin({});
            tabTo(player, "attacker-side");
            player.press(Qt::Key_Right);
            player.control("test-editor");
            tabTo(player, "defender-side");
            player.press(Qt::Key_Left);
            player.control("mutant-editor");
        });
    }

    void theMenusLeadToPagesAndActOnTheEditor() {
        play([](Player& player) {
            player.begin({});
            player.write("mutant-editor", "rubbish");
            chooseInMenu(player, Qt::Key_E, Qt::Key_U);
            QCOMPARE(player.editor("mutant-editor")->text(), ticketSource());
            chooseInMenu(player, Qt::Key_G, Qt::Key_G);
            player.control("hand-ins");
            player.press(Qt::Key_N, Qt::ControlModifier);
            player.control("start-game");
            player.press(Qt::Key_Home, Qt::AltModifier);
            player.control("analyse-project");
            player.press(Qt::Key_Q, Qt::ControlModifier);
            player.waitUntil([&] { return player.window().isHidden(); }, "the window to close");
        });
    }

    void theGlossaryFindsAWordAndGivesTheFocusBack() {
        play([](Player& player) {
            player.begin({});
            player.control("submit-mutant");
            player.press(Qt::Key_F1, Qt::ShiftModifier);
            QTest::keyClicks(QApplication::focusWidget(), "WITNESS");
            const QString found = player.control<QTextBrowser>("glossary")->toPlainText().trimmed();
            QVERIFY2(found.startsWith("Witness") && !found.contains("Sandbox"), qPrintable(found));
            QTest::keyClicks(QApplication::focusWidget(), "!");
            player.waitToRead("No entry has that word.");
            player.press(Qt::Key_Escape);
            QVERIFY(player.editor("mutant-editor")->hasFocus());
        });
    }
};

DUEL_TEST(KeyboardTest)

} // namespace duel::test

#include "keyboard_test.moc"
