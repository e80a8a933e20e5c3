#include "engine/packs/format/pack_writer.h"
#include "tests/support/suite.h"
#include "tests/ui/player.h"
#include "tests/ui/sample_pack.h"

namespace duel::test {
namespace {

void openExercise(Player& player, const QString& title) {
    player.launch();
    player.click("Learn");
    player.pick("Packs", "Fares");
    player.click(title);
}

void openFares(Player& player, const QString& title, const Pack& pack = farePack()) {
    createPack(player.packs().installedFolder() + "/fares", pack);
    openExercise(player, title);
}

} // namespace

class PuzzlePageTest : public QObject {
    Q_OBJECT

private slots:
    void theTutorialCanBeFollowedWordForWord_data() { addSchemes(); }

    void theTutorialCanBeFollowedWordForWord() {
        playInScheme([](Player& player) {
            player.launch();
            player.waitToRead("Next: Your first defence");
            player.look("home-learn");
            player.click("Learn");
            player.control("Start");
            player.look("learn-new");
            player.press(Qt::Key_Return);
            player.click("View Diff");
            player.press(Qt::Key_Escape);
            player.editor("Your test")->replaceSelectedText("assertEquals(7, Picnic.sandwiches(3));");
            player.click("Try");
            player.waitToRead("passes on the class");
            player.look("puzzle-defender");
            player.click("Defend!");
            player.waitToRead("This is mutation testing");
            player.look("puzzle-solved");
            player.press(Qt::Key_Return);

            const QString suitcase = player.editor("Your mutant")->text();
            player.write("Your mutant", QString(suitcase).replace("days * 2", "days - 2"));
            player.click("Attack!");
            player.waitToRead("Test 1 kills your mutant");
            player.click("Hint 1 of 2");
            player.waitToRead("What else can you do with 2 and 2");
            player.look("puzzle-attacker");
            player.write("Your mutant", QString(suitcase).replace("days * 2", "days + 2"));
            player.click("Attack!");
            player.click("Next");

            player.control("It is equivalent");
            player.editor("Your test")->replaceSelectedText("assertEquals(14, Wellies.boots(3, 1));");
            player.click("Prove");
            player.waitToRead("The mutant passes your test too");
            player.look("puzzle-equivalence");
            player.click("It is equivalent");
            player.control("Next");
            player.click("Back to Learn");
            player.waitToRead("Solved · 2 attempts, 1 hint");
            player.look("learn");
            player.click("Keep the campfire");
            player.control("Start the game");
            player.look("match-start");
            player.click("Start the game");
            player.click("Task");
            player.look("match-task");
        });
    }

    void hintsDraftsAndAttemptsOutlastTheProgram() {
        play([](Player& player) {
            openFares(player, "Young riders");
            player.waitToRead("2 live mutant");
            for (const char* secret : {"birthdays", "Bugs gather at edges", "<= 18", "return 3"})
                QVERIFY2(!player.everything().contains(secret), secret);
            player.press(Qt::Key_F7);
            player.waitToRead("Think of birthdays.");
            player.defend("assertEquals(2, new Ticket().fare(three));");
            player.waitToRead("cannot find symbol");
            player.defend("assertEquals(2, new Ticket().fare(3));");
            player.waitToRead("1 live mutant");
            player.write("Your test", ticketTest("// half a thought"));
            player.quit();

            openExercise(player, "Young riders");
            QCOMPARE(player.editor("Your test")->text(), ticketTest("// half a thought"));
            player.waitToRead("Think of birthdays.");
            player.waitToRead("1 live mutant");
            QVERIFY(!player.everything().contains("Try 18."));
            player.click("Attempts: 2");
            player.pick("Attempts", "Rejected");
            player.waitToRead("fare(three)");
            player.look("attempts");
            player.press(Qt::Key_Escape);
            player.defend("assertEquals(5, new Ticket().fare(18));");
            player.waitToRead("Bugs gather at edges.");
            QVERIFY(!player.has("Defend!"));

            player.click("Start again");
            player.click("Clear the board");
            player.waitToRead("2 live mutant");
            QVERIFY(!player.editor("Your test")->text().contains("fare(18)"));
            player.click("Back to Learn");
            player.waitToRead("1 of 4 done");
            player.waitToRead("Next: Free ride");
        });
    }

    void aMutantStaysInItsLinesAndMayNeedAWitness() {
        play([](Player& player) {
            openFares(player, "Free ride");
            player.waitToRead("Edit only lines 4");
            player.write("Your mutant", ticketWith("return 5", "return 6"));
            player.waitToRead("You edited outside lines 4");
            player.click("Attack!");
            player.control("Attempts: 1");
            QVERIFY(!player.has("Next") && !player.has("Your witness"));

            // The referee cannot find an age with this hash.
            player.attack("age < 18", "age < 18 || String.valueOf(age * 7919L).hashCode() == -37522456");
            player.waitToRead("referee found no test");
            player.write("Your witness", ticketTest("assertEquals(5, new Ticket().fare(30));"));
            player.click("Attack!");
            player.control("Attempts: 3");
            player.look("puzzle-witness");
            QVERIFY(!player.has("Next"));
            player.write("Your witness", ticketTest("assertEquals(5, new Ticket().fare(48151623));"));
            player.click("Attack!");
            player.control("Next");
        });
    }

    void aWrongJudgementMustBeMendedWithAProof() {
        play([](Player& player) {
            openFares(player, "Same fare");
            player.click("It is equivalent");
            player.waitToRead("This mutant is not equivalent");
            player.write("Your test", ticketTest("assertEquals(5, new Ticket().fare(18));"));
            player.press(Qt::Key_Return, Qt::ControlModifier);
            player.click("Next");
            player.waitToRead("EditingLock the turnstile.");
        });
    }

    void aMatchHasTheTeachersOptionsTaskAndHints() {
        play([](Player& player) {
            openFares(player, "Rush hour");
            player.click("Options");
            player.control("Time limit");
            for (const char* fixed : {"Rounds", "Rule level", "I attack", "Hard", "Two players"})
                QVERIFY2(!player.has(fixed), fixed);
            player.click("Start the game");
            player.click("Task");
            player.waitToRead("EditingLock the turnstile.");
            QVERIFY(!player.everything().contains("That was a match."));
            player.click("Hint 1 of 1");
            player.waitToRead("Cover both returns.");
            player.press(Qt::Key_Escape);
            QCOMPARE(ProgressStore(player.folder()).load("fares/rush").hintsUsed, 1);
            const Options options = player.store().list().at(0).options;
            QCOMPARE(options, withFixed(options, farePack().find("rush")->options));

            player.press(Qt::Key_W, Qt::ControlModifier);
            player.click("Rush hour");
            player.click("Continue it");
            player.waitToRead("Defending");
            player.click("Resign");
            player.click("Resign the game");
            player.waitToRead("That was a match.");
            player.press(Qt::Key_W, Qt::ControlModifier);
            player.waitToRead("1 of 4 done");
        });
    }

    void aPuzzleThatCannotBePlayedNamesItsFile() {
        play([](Player& player) {
            Pack pack = farePack();
            pack.find("young")->mutants.front().source = "class Ticket {";
            openFares(player, "Young riders", pack);
            player.waitToRead("exercises/young/mutants/dear.java");
            player.click("Skip");
            player.editor("Your mutant");
        });
    }
};

DUEL_TEST(PuzzlePageTest)

} // namespace duel::test

#include "puzzle_page_test.moc"
