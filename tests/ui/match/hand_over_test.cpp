#include "tests/support/suite.h"
#include "tests/ui/player.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>

namespace duel::test {
namespace {

/// Leaves the editor's text wherever a player can leave it.
void spreadAround(const Player& player, const QString& editorName, const QString& secret) {
    CodeEditor* editor = player.editor(editorName);
    editor->selectAll();
    editor->copy();
    QVERIFY(QGuiApplication::clipboard()->text().contains(secret));
    player.press(Qt::Key_F, Qt::ControlModifier);
    QTest::keyClicks(player.control<QLineEdit>("find"), secret);
}

bool leaks(const Player& player, const QString& secret) {
    QString seen = player.everything() + QGuiApplication::clipboard()->text();
    player.press(Qt::Key_F2);
    seen += player.everything();
    player.press(Qt::Key_Escape);
    for (CodeEditor* editor : player.window().findChildren<CodeEditor*>()) {
        while (editor->isUndoAvailable()) {
            editor->undo();
            seen += editor->text();
        }
    }
    return seen.contains(secret);
}

} // namespace

class HandOverTest : public QObject {
    Q_OBJECT

private slots:
    void nothingHiddenReachesTheOtherSide() {
        play([](Player& player) {
            player.begin({.mode = Mode::HotSeat});
            player.takeTurn();
            player.write("mutant-editor", ticketWith("return 2;", "return 73519;"));
            spreadAround(player, "mutant-editor", "73519");
            QVERIFY(player.everything().contains("73519"));
            player.click("submit-mutant");
            player.waitToRead("Defender, it is your turn");
            QVERIFY(!leaks(player, "73519"));
            player.takeTurn();
            QVERIFY(!leaks(player, "73519"));
            QVERIFY(!player.has("view-diff"));

            player.write("test-editor", ticketTest("assertEquals(86420, new Ticket().fare(40));"));
            player.click("try");
            player.waitToRead("but was");
            player.write("test-editor", ticketTest("assertEquals(5, new Ticket().fare(86420));"));
            spreadAround(player, "test-editor", "86420");
            player.click("submit-test");
            player.waitToRead("Attacker, it is your turn");
            QVERIFY(!leaks(player, "86420"));
            player.takeTurn();
            QVERIFY(!leaks(player, "86420"));
            QVERIFY(!player.has("view-test"));

            player.write("mutant-editor", ticketWith("return 5;", "return 97531;"));
            player.pass();
            player.takeTurn();
            QVERIFY(!leaks(player, "97531"));
            player.pass();
            player.takeTurn();
            QVERIFY(player.editor("mutant-editor")->text().contains("97531"));
        });
    }

    void whatWasCopiedElsewhereStaysOnTheClipboard() {
        play([](Player& player) {
            player.begin({.mode = Mode::HotSeat});
            player.takeTurn();
            QGuiApplication::clipboard()->setText("from another program");
            player.pass();
            player.takeTurn();
            QCOMPARE(QGuiApplication::clipboard()->text(), "from another program");
        });
    }

    void theKeysThatSendAMoveDoNotStartTheNextTurn() {
        play([](Player& player) {
            player.begin({.mode = Mode::HotSeat});
            player.control("start-turn");
            player.press(Qt::Key_Return, Qt::ControlModifier);
            QVERIFY(player.has("start-turn"));
            player.press(Qt::Key_Return);
            QVERIFY(player.editor("mutant-editor")->hasFocus());
        });
    }

    void anOpenViewShowsTheDiff() {
        play([](Player& player) {
            player.begin({.mode = Mode::HotSeat, .visibility = Visibility::Open});
            player.takeTurn();
            player.attack("return 2;", "return 73519;");
            player.takeTurn();
            player.click("view-diff");
            QVERIFY(player.editor("diff")->text().contains("73519"));
        });
    }
};

DUEL_TEST(HandOverTest)

} // namespace duel::test

#include "hand_over_test.moc"
