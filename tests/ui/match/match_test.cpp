#include "tests/support/playground.h"
#include "tests/support/suite.h"
#include "tests/ui/player.h"
#include "ui/editor/class_editor.h"
#include "ui/lobby/new_game_page.h"

#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QTreeView>

namespace duel::test {
namespace {

using namespace std::chrono_literals;

void clickFirstRow(QAbstractItemView* list) {
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(list->model()->index(0, 0)).center());
}

void claim(const Player& player) {
    player.click("claim-equivalent");
    player.click("confirm");
    player.waitToRead("is equivalent.");
}

void startOnOwnFile(Player& player) {
    QFile file(player.folder() + "/Ticket.java");
    QVERIFY(file.open(QIODevice::WriteOnly));
    file.write(ticketSource().toUtf8());
    file.close();
    player.launch();
    player.click("two-players");
    player.window().findChild<NewGamePage*>()->addFile(file.fileName());
    player.waitToRead("The fare for a ride.");
    QTest::keyClicks(player.control<QLineEdit>("attacker-name"), "Ada, <b>Al&</b>");
    QTest::keyClicks(player.control<QLineEdit>("defender-name"), "Ben");
    player.click("options");
    player.control<QSpinBox>("rounds")->setValue(3);
    player.click("start-game");
}

} // namespace

class MatchTest : public QObject {
    Q_OBJECT

private slots:
    void twoPeoplePlayAWholeMatchAndResumeHalfway() {
        play([](Player& player) {
            startOnOwnFile(player);
            player.waitToRead("Ada, it is your turn");
            player.takeTurn();
            player.write("mutant-editor", ticketWith("age < 18", "age <= 18"));
            player.press(Qt::Key_Return, Qt::ControlModifier);
            player.waitToRead("Ada planted mutant 1, and it is alive.");
            player.waitToRead("Ben, it is your turn");

            player.takeTurn();
            claim(player);
            player.defend("assertEquals(5, new Ticket().fare(40));");
            player.waitToRead("Test 1 ran mutant 1 and still passed");
            player.waitToRead("<b>Al&</b>, it is your turn");

            player.takeTurn();
            player.write("proof-editor", ticketTest("assertEquals(5, new Ticket().fare(19));"));
            player.click("prove");
            player.waitUntil([&] { return !player.has("stop"); }, "the proof's rejection");
            QVERIFY(player.editor("proof-editor")->text().contains("fare(19)"));
            player.write("proof-editor", ticketTest("assertEquals(5, new Ticket().fare(18));"));
            player.click("prove");
            player.waitToRead("proved with a test that mutant 1 is different");
            player.attack("age < 18", "age <= 17");
            player.takeTurn();
            player.waitToRead("Score: attacker 5, defender 0");
            player.write("test-editor", ticketTest("// half a thought"));
            player.quit();

            player.launch();
            player.waitToRead("Defender's turn · round 2 of 3");
            clickFirstRow(player.control<QListView>("games"));
            player.waitToRead("Ben, it is your turn");
            player.takeTurn();
            QCOMPARE(player.editor("test-editor")->text(), ticketTest("// half a thought"));
            claim(player);
            player.pass();

            player.takeTurn();
            player.click("accept");
            player.click("confirm");
            player.attack("return 2;", "return 3;");
            player.takeTurn();
            player.defend("assertEquals(2, new Ticket().fare(7));");

            player.waitToRead("Ada, <b>Al&</b> won, 4 : 3.");
            player.click("replay");
            player.pick("moves", "accepted that mutant 2");
            player.waitToRead("Mutant 2 counts as equivalent and loses its points");
            player.click("mutants-and-tests");
            clickFirstRow(player.control<QTreeView>("mutants"));
            QVERIFY(player.editor("change")->text().contains("return 3;"));
            clickFirstRow(player.control<QTreeView>("tests"));
            player.waitToRead("fare(7)");
            for (const PlayerId id : {PlayerId{1}, PlayerId{2}})
                QVERIFY(player.store().drafts(GameId{1}, id).empty());

            player.click("export");
            player.choosePath(player.folder());
            player.waitToRead("a git repository of 11 commits");
            QVERIFY(QFile::exists(player.folder() + "/Ticket-duel/pom.xml"));

            player.click("rematch");
            player.waitToRead("Ben, it is your turn");
            QCOMPARE(teamNamesOf(player.store().load(GameId{2}).game.state().players).attackers, QStringList{"Ben"});
        });
    }

    void practiceOnABundledClassStartsWithATestThatCompiles() {
        play([](Player& player) {
            player.launch();
            player.click("practice");
            player.waitToRead("public class");
            QCOMPARE(player.control<QListView>("classes")->model()->rowCount(), 12);
            player.click("start-game");
            player.click("defender-side");
            player.click("try");
            player.waitToRead("The test follows the rules");
            player.click("end-game");
            player.click("confirm");
            player.waitToRead("A draw");
            player.click("home");
            player.click("finished", "Finished 1");
            clickFirstRow(player.control<QListView>("games"));
            player.waitToRead("A draw");
        });
    }

    void theClassShowsCoverageAndMutantsThatFollowEdits() {
        play([](Player& player) {
            player.begin({});
            player.attack("return 2;", "return 3;");
            player.waitToRead("planted mutant 1");
            QCOMPARE(player.editor("mutant-editor")->text(), ticketSource());
            player.click("defender-side");
            player.defend("assertEquals(5, new Ticket().fare(40));");
            player.waitToRead("submitted test 1");
            player.defend("assertEquals(5, new Ticket().fare(41));");
            player.waitToRead("submitted test 2");

            auto* subject = player.control<ClassEditor>("class-under-test");
            QCOMPARE(subject->noteAt(6)->depth, 2);
            QCOMPARE(subject->noteAt(6)->tooltip, "Reached by tests 1, 2");
            QCOMPARE(subject->noteAt(5)->depth, 0);
            clickFirstRow(player.control<QTreeView>("mutants"));
            QCOMPARE(subject->framedLines(), Lines{5});
            QTest::mouseClick(subject->viewport(), Qt::LeftButton, {},
                              {subject->marginWidth(0) + 8, subject->textHeight(0) * 9 / 2});
            auto* menu = player.control<QMenu>("line-menu", "Mutants of line 5");
            QCOMPARE(menu->actions().back()->text(), "Claim Equivalent");
            menu->close();

            player.click("attacker-side");
            player.write("mutant-editor", "\n\n" + ticketWith("return 5;", "return 6;"));
            auto* mutant = player.control<ClassEditor>("mutant-editor");
            QTRY_VERIFY(mutant->isChanged(8));
            QVERIFY(!mutant->isChanged(7));
            QCOMPARE(mutant->noteAt(7)->badges.size(), 1U);
            QVERIFY(player.editor("changes")->text().endsWith("return 5;\n        return 6;"));
            player.click("reset");
            QCOMPARE(mutant->text(), ticketSource());
        });
    }

    void aCompileErrorIsUnderlinedInPlaceAfterWideCharacters() {
        play([](Player& player) {
            player.begin({});
            player.click("defender-side");
            const QString source = ticketTest("String s = \"größer 🐛 大\"; int n = missing;");
            player.write("test-editor", source);
            player.click("submit-test");
            player.waitToRead("cannot find symbol");
            const CodeEditor* editor = player.editor("test-editor");
            QCOMPARE(editor->text(), source);
            const long start = editor->send(CodeEditor::SCI_INDICATOREND, CodeEditor::ProblemLine, 0);
            const long end = editor->send(CodeEditor::SCI_INDICATOREND, CodeEditor::ProblemLine, start);
            QCOMPARE(source.toUtf8().sliced(start, end - start), "missing");
        });
    }

    void aWitnessIsAskedForAndBecomesTheProof() {
        play([](Player& player) {
            player.begin({.mode = Mode::HotSeat, .rounds = 1, .witnessRequired = true});
            player.takeTurn();
            const QString witness = ticketTest("assertEquals(5, new Ticket().fare(18));");
            player.write("witness-editor", witness);
            player.attack("age < 18", "age <= 18");
            player.takeTurn();
            claim(player);
            player.pass();
            player.waitToRead("The last answer");
            player.takeTurn();
            QCOMPARE(player.editor("proof-editor")->text(), witness);
            player.click("prove");
            player.waitToRead("Attacker won, 3 : 0.");
        });
    }

    void onAClassThatUsesChanceAWitnessIsAskedForWhenItIsNeeded_data() { addSchemes(); }
    void onAClassThatUsesChanceAWitnessIsAskedForWhenItIsNeeded() {
        playInScheme([](Player& player) {
            const QString die = "public class Die {\n    int roll() {\n        System.out.println(\"<b>rolling\");\n"
                                "        return new java.util.Random().nextInt(6_000_000);\n    }\n}\n";
            player.launch();
            player.window().openGame(player.store().create({{.name = "Die", .source = die}, {}}));
            player.write("mutant-editor", replaced(die, "return ", "return -1 - "));
            player.click("submit-mutant");
            player.waitToRead("Send the mutant with a witness");
            const QString test = testWith("assertTrue(new Die().roll() >= 0);");
            player.write("witness-editor", test);
            player.look("witness-needed");
            player.click("submit-mutant");
            player.waitToRead("planted mutant 1");
            player.click("defender-side");
            player.write("test-editor", test);
            player.click("try");
            player.waitToRead("It printed:\n<b>rolling");
            player.look("printed");
        });
    }

    void claimsAreAnsweredInAnyOrderAndTheEndAcceptsTheRest() {
        play([](Player& player) {
            player.begin({});
            for (const int fare : {3, 4}) {
                player.attack("return 2;", QString("return %1;").arg(fare));
                player.waitToRead(QString("planted mutant %1").arg(fare - 2));
            }
            player.click("defender-side");
            claim(player);
            claim(player);
            player.click("attacker-side");
            player.click("answer");
            player.waitToRead("claims that mutant 2 is equivalent");
            player.write("proof-editor", "about the second");
            player.click("next-claim", "Next of 2 claims");
            player.write("proof-editor", ticketTest("assertEquals(2, new Ticket().fare(7));"));
            player.click("prove");
            player.waitToRead("mutant 1 is different");
            QCOMPARE(player.editor("proof-editor")->text(), "about the second");
            player.click("end-game");
            player.click("confirm");
            player.waitToRead("Attacker won, 2 : 1.");
        });
    }

    void aClaimCanBeMadeWithTheKeyboardAlone() {
        play([](Player& player) {
            player.begin({});
            player.attack("return 2;", "return 3;");
            player.waitToRead("planted mutant 1");
            player.press(Qt::Key_2, Qt::ControlModifier);
            QVERIFY(player.editor("test-editor")->hasFocus());
            player.press(Qt::Key_F6, Qt::ShiftModifier);
            QVERIFY(player.control("mutants")->hasFocus());
            player.press(Qt::Key_Tab);
            player.press(Qt::Key_Tab);
            QVERIFY(player.control("claim-equivalent")->hasFocus());
            player.press(Qt::Key_Return);
            player.press(Qt::Key_Return);
            player.waitToRead("claimed that mutant 1 is equivalent");
            QVERIFY(player.editor("test-editor")->hasFocus());
        });
    }

    void helperClassesCanBeRead() {
        play([](Player& player) {
            const GameId game = player.store().create(
                {{.name = "Ticket", .source = ticketSource(), .helpers = {{"Zone.java", "enum Zone {}"}}}});
            player.launch();
            player.window().openGame(game);
            player.click("helper-classes");
            QCOMPARE(player.editor("helper-class")->text(), "enum Zone {}");
        });
    }

    void resigningIsConfirmedInPlace() {
        play([](Player& player) {
            const GameId game = player.begin({.mode = Mode::HotSeat});
            player.takeTurn();
            player.click("end-game");
            player.press(Qt::Key_Escape);
            QTRY_VERIFY(!player.has("confirm"));
            QVERIFY(player.store().load(game).game.state().moves.empty());
            player.click("end-game");
            player.click("confirm");
            player.waitToRead("Defender won by resignation.");
        });
    }

    void theClockRunsOnlyOnTheBoardAndEndsTheGame() {
        play([](Player& player) {
            const GameId game = player.begin({.mode = Mode::HotSeat, .timeLimit = 1h});
            player.waitToRead("The clock is stopped.");
            QTest::qWait(50);
            player.quit();
            QCOMPARE(player.store().load(game).clock, 0ms);

            player.launch();
            player.window().openGame(game);
            player.takeTurn();
            QTest::qWait(50);
            player.quit();
            QVERIFY(player.store().load(game).clock >= 50ms);

            player.begin({.mode = Mode::HotSeat, .timeLimit = 100ms});
            player.takeTurn();
            player.waitToRead("Time ran out.");
        });
    }

    void rulesTimelineAndShortcutsAreAKeyAway() {
        play([](Player& player) {
            player.begin({.rules = RuleLevel::Strict});
            player.editor("mutant-editor");
            player.press(Qt::Key_F1);
            player.waitToRead("Mutants follow the Strict rule level");
            player.waitToRead("Fair play");
            player.press(Qt::Key_F2);
            player.waitToRead("Each move will appear here");
            player.press(Qt::Key_K, Qt::ControlModifier);
            player.waitToRead("Go to the matching bracket");
            player.press(Qt::Key_Escape);
            QVERIFY(player.editor("mutant-editor")->hasFocus());
            QVERIFY(!player.everything().contains("Go to the matching bracket"));
        });
    }
};

DUEL_TEST(MatchTest)

} // namespace duel::test

#include "match_test.moc"
