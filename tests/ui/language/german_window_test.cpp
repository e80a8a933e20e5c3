#include "engine/base/language.h"
#include "tests/support/suite.h"
#include "tests/support/test_folder.h"
#include "tests/ui/player.h"

#include <QMenu>
#include <QMenuBar>
#include <QPushButton>

namespace duel::test {
namespace {

/// Also checks that no button is narrower than its caption, as German ones are apt to be.
void lookInGerman(const Player& player, const QString& name) {
    player.look("german-" + name);
    for (const QPushButton* button : player.window().findChildren<QPushButton*>())
        QVERIFY2(!button->isVisible() || button->text().isEmpty() ||
                     button->width() >= button->minimumSizeHint().width(),
                 qPrintable(name + " clips " + button->text()));
}

QStringList sharedAccelerators(const QWidget& menu) {
    QStringList clashes;
    QSet<QKeySequence> taken;
    for (const QAction* item : menu.actions()) {
        const QKeySequence key = QKeySequence::mnemonic(item->text());
        if (!key.isEmpty() && taken.contains(key))
            clashes << item->text();
        taken << key;
        if (const QMenu* below = item->menu())
            clashes << sharedAccelerators(*below);
    }
    return clashes;
}

} // namespace

class GermanWindowTest : public QObject {
    Q_OBJECT

private slots:
    void init() { installLanguage("de"); }
    void cleanup() { installLanguage(); }

    void noMenuUsesAnAcceleratorTwice() {
        for (const QString& language : languages()) {
            installLanguage(language);
            play([](Player& player) {
                player.launch();
                const auto* bar = player.window().findChild<QMenuBar*>();
                QVERIFY(!bar->actions().isEmpty());
                QCOMPARE(sharedAccelerators(*bar).join(", "), "");
            });
        }
    }

    void theTutorialIsPlayedByItsGermanSteps() {
        play([](Player& player) {
            player.launch();
            player.waitToRead("Deine erste Verteidigung");
            lookInGerman(player, "home");
            player.click("learn", "Lernen");
            player.waitToRead("Mutationstesten lernen");
            lookInGerman(player, "learn");
            player.click("next-exercise");
            player.waitToRead("Klicke neben Mutant 1 auf Diff ansehen");
            player.control("view-diff", "Diff ansehen");
            player.editor("test-editor")->replaceSelectedText("assertEquals(7, Picnic.sandwiches(3));");
            player.click("try", "Probe");
            player.waitToRead("Der Test hält die Regeln ein");
            lookInGerman(player, "puzzle");
            player.click("submit-test", "Verteidigen!");
            player.waitToRead("Das ist Mutationstesten.");
            lookInGerman(player, "solved");
        });
    }

    void aGameItsRulesAndItsResultFit() {
        play([](Player& player) {
            player.begin({.mode = Mode::HotSeat, .timeLimit = std::chrono::minutes(20)});
            player.click("start-turn", "Zug beginnen");
            player.write("mutant-editor", ticketWith("age < 18", "age <= 17"));
            lookInGerman(player, "attacking");
            player.click("submit-mutant", "Angreifen!");
            player.click("start-turn", "Zug beginnen");
            player.click("rules", "Regeln");
            player.waitToRead("Zwei Seiten spielen mit einer Java-Klasse");
            lookInGerman(player, "rules");
            player.press(Qt::Key_Escape);
            player.click("claim-equivalent", "Einspruch");
            lookInGerman(player, "defending");
            player.click("confirm", "Einspruch erheben");
            player.waitToRead("Mutant 1 sei äquivalent");
            player.click("pass", "Passen");
            player.click("confirm", "Zug auslassen");
            player.click("start-turn", "Zug beginnen");
            player.control("proof-editor", "Dein Beweis");
            lookInGerman(player, "claim");
            player.click("end-game", "Aufgeben");
            player.click("confirm", "Spiel aufgeben");
            player.control("rematch", "Revanche");
            lookInGerman(player, "result");
        });
    }
};

DUEL_TEST(GermanWindowTest)

} // namespace duel::test

#include "german_window_test.moc"
