#include "engine/base/files.h"
#include "engine/base/paths.h"
#include "engine/packs/format/pack_reader.h"
#include "tests/support/chat_server.h"
#include "tests/support/suite.h"
#include "tests/ui/player.h"
#include "ui/learn/lesson.h"
#include "ui/shell/model_sheet.h"

#include <QApplication>
#include <QLabel>
#include <QListView>
#include <QScrollArea>
#include <QScrollBar>
#include <QSpinBox>
#include <QTest>

namespace duel::test {

class BoardTest : public QObject {
    Q_OBJECT

    /// A screen of 1366x768, less a title bar.
    static void useLaptop(const Player& player) { player.window().resize(1366, 738); }

    static void expectRoomIn(const Player& player, const QStringList& editors, const QString& picture) {
        player.control(editors.first());
        QTest::qWait(50);
        player.look(picture);
        for (const QString& name : editors) {
            const long lines = player.editor(name)->send(CodeEditor::SCI_LINESONSCREEN);
            QVERIFY2(lines >= 22, qPrintable(QString("%1: %2 shows %3 lines").arg(picture, name).arg(lines)));
        }
    }

    static QPoint placeOf(const Player& player, const QString& name) {
        QTest::qWait(50);
        return player.control(name)->mapTo(&player.window(), QPoint());
    }

private slots:
    void theCodeHasTheScreen() {
        play([](Player& player) {
            player.begin({.mode = Mode::HotSeat});
            useLaptop(player);
            player.takeTurn();
            expectRoomIn(player, {"mutant-editor"}, "laptop-attack");
            player.attack("< 18", "<= 18");
            player.takeTurn();
            expectRoomIn(player, {"test-editor", "class-under-test"}, "laptop-defend");
            player.click("claim-equivalent");
            player.click("confirm");
            player.waitToRead("claimed that mutant 1");
            player.pass();
            player.takeTurn();
            expectRoomIn(player, {"proof-editor", "diff"}, "laptop-claim");

            const auto course = std::make_shared<const Pack>(loadPack(shareFolder() + "/exercises/packs/course"));
            WindowServices& services = player.window().services();
            for (const auto& [name, editors] :
                 std::map<QString, QStringList>{{"parrot", {"test-editor", "class-under-test"}},
                                                {"first-attack", {"mutant-editor"}},
                                                {"first-claim", {"proof-editor", "diff"}}}) {
                emit player.window().top()->pageRequested(
                    makeLessonPage(services, {course, course->find(name), services.progress}));
                expectRoomIn(player, editors, "laptop-" + name);
            }
        });
    }

    void importsAreFoldedAndButtonsStayInPlace() {
        play([](Player& player) {
            player.begin({});
            player.attack("< 18", "<= 18");
            player.waitToRead("You planted mutant 1");
            player.click("defender-side");
            CodeEditor* test = player.editor("test-editor");
            QCOMPARE(test->send(CodeEditor::SCI_GETLINEVISIBLE, 0), 1);
            QCOMPARE(test->send(CodeEditor::SCI_GETLINEVISIBLE, 1), 0);
            const QPoint place = placeOf(player, "submit-test");
            player.click("submit-test");
            player.waitToRead("Your test is still empty");
            player.click("decline");
            player.defend("assertEquals(9, new Ticket().fare(3));");
            player.waitToRead("Expected");
            QCOMPARE(placeOf(player, "submit-test"), place);
            player.defend("assertEquals(5, new Ticket().fare(18));");
            player.waitToRead("expected 5, got 2");
            const QPoint fold = placeOf(player, "unfold");
            player.click("unfold");
            player.control("message");
            QCOMPARE(placeOf(player, "unfold"), fold);
            QCOMPARE(placeOf(player, "submit-test"), place);
            player.look("unfolded");
        });
    }

    void anOldTestIsReadWhileTypingAndCanBeStartedFrom() {
        play([](Player& player) {
            player.begin({});
            player.click("defender-side");
            const QString fresh = player.editor("test-editor")->text();
            player.defend("assertEquals(2, new Ticket().fare(3));");
            player.waitToRead("You submitted test 1");
            player.click("show-tests");
            player.click("view-test");
            player.control("source-view");
            CodeEditor* test = player.editor("test-editor");
            QCOMPARE(QApplication::focusWidget(), test);
            player.press(Qt::Key_W, Qt::ControlModifier);
            player.look("reading");
            player.click("start-from-test");
            QVERIFY(player.editor("test-editor")->text().contains("fare(3)"));
            player.click("reset");
            QCOMPARE(test->text(), fresh);
        });
    }

    void aNewGameStartsFromTheLastChoices() {
        play([](Player& player) {
            player.launch();
            player.click("solo");
            player.waitToRead("public class");
            player.control<QListView>("classes")->keyboardSearch("Teapot");
            player.click("solo-attack");
            player.click("options");
            auto* rounds = player.control<QSpinBox>("rounds");
            rounds->setValue(3);
            QWheelEvent wheel({5, 5}, {}, {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
            QApplication::sendEvent(rounds, &wheel);
            player.click("start-game");
            player.waitToRead("Round 1 of 3");
            player.quit();
            player.launch();
            player.click("solo");
            player.waitToRead("Teapot.java");
            player.click("start-game");
            player.control("mutant-editor");
            player.waitToRead("Round 1 of 3 · Teapot");
        });
    }

    void theProofThatBeatAClaimIsShown() {
        play([](Player& player) {
            player.begin({.mode = Mode::SoloDefend, .opponent = Strength::Easy});
            player.click("claim-equivalent");
            player.click("confirm");
            player.waitToRead("You claimed");
            player.pass();
            player.click("show-proof");
            QVERIFY(player.editor("source-view")->text().contains(".fare("));
            player.look("proof");
        });
    }

    void theCoachSuggestsAClaimWhenTestsKeepPassing() {
        play([](Player& player) {
            player.begin({});
            player.attack("< 18", "<= 18");
            player.waitToRead("You planted mutant 1");
            player.click("defender-side");
            player.defend("assertEquals(2, new Ticket().fare(3));");
            player.waitToRead("You submitted test 1");
            QVERIFY(!player.has("advised-claim"));
            player.defend("assertEquals(5, new Ticket().fare(30));");
            player.click("advised-claim");
            player.look("advice");
            player.click("confirm");
            player.waitToRead("You claimed that mutant 1");
        });
    }

    void completionShowsJavadoc() {
        play([](Player& player) {
            const GameId game = player.store().create(
                {{.name = "Jar",
                  .source = "class Jar { /** Is {@code true} at 500. More. */ boolean full() { return true; } }"}});
            player.launch();
            player.window().openGame(game);
            player.click("defender-side");
            QTest::keyClicks(player.editor("test-editor"), "new Jar().fu");
            player.waitUntil(
                [&] { return player.has("javadoc") && player.control<QLabel>("javadoc")->text() == "Is true at 500."; },
                "the Javadoc");
            player.look("javadoc");
        });
    }

    void aSolvedPuzzleHasStarsAndCanStillBeTried() {
        play([](Player& player) {
            player.launch();
            const auto course = std::make_shared<const Pack>(loadPack(shareFolder() + "/exercises/packs/course"));
            WindowServices& services = player.window().services();
            const Exercise* puzzle = course->find("first-defence");
            emit player.window().top()->pageRequested(makeLessonPage(services, {course, puzzle, services.progress}));
            player.write("test-editor", puzzle->teacher.solutions.front().source);
            player.click("submit-test");
            player.waitToRead("★★★");
            player.click("try");
            player.waitToRead("The test follows the rules");
            player.look("solved");
        });
    }

    void learnKeepsItsPlace() {
        play([](Player& player) {
            player.launch();
            player.click("learn");
            player.control("chapters");
            QTest::qWait(100);
            player.control<QScrollArea>("chapters")->verticalScrollBar()->setValue(300);
            player.click("next-exercise");
            player.control("submit-test");
            player.press(Qt::Key_Left, Qt::AltModifier);
            player.control("chapters");
            QTest::qWait(300);
            QTRY_COMPARE(player.control<QScrollArea>("chapters")->verticalScrollBar()->value(), 300);
        });
    }

    void theDailyChallengeIsPlayedOnce() {
        play([](Player& player) {
            player.launch();
            player.click("challenges");
            player.click("daily", "Play");
            player.waitToRead("Round 1 of 5");
            player.waitUntil([&] { return player.has("end-game") && !player.has("thinking"); }, "the turn");
            player.click("end-game");
            player.click("confirm");
            player.click("home");
            player.click("challenges");
            player.control("daily", "Look back");
            player.look("challenges");
            player.click("step-Teapot-easy");
            player.waitToRead("Round 1 of 8 · Teapot");
        });
    }

    void aModelsKeyIsUsedButNeverStored() {
        play([](Player& player) {
            const ChatServer server([](const QString&) { return ChatServer::saying("Yes"); });
            player.launch();
            showModelSettings(player.window().top(), player.window().settings(), player.window().services());
            player.fill("model-address", server.address());
            player.fill("model-key", "k-31415");
            player.click("use-model");
            player.waitToRead("The model answers");
            player.look("model");
            QVERIFY(server.requests.first().contains("Bearer k-31415"));
            player.quit();
            const QByteArray stored = contentsOfFile(player.folder() + "/settings.ini");
            QVERIFY(stored.contains("127.0.0.1") && !stored.contains("k-31415"));
        });
    }
};

DUEL_TEST(BoardTest)

} // namespace duel::test

#include "board_test.moc"
