#include "engine/packs/format/pack_writer.h"
#include "tests/support/suite.h"
#include "tests/ui/player.h"
#include "tests/ui/sample_pack.h"

namespace duel::test {
namespace {

void openExercise(Player& player, const QString& name) {
    player.launch();
    player.click("learn");
    player.pick("packs", "Fares");
    player.click(name);
}

void openFares(Player& player, const QString& name, const Pack& pack = farePack()) {
    createPack(player.packs().installedFolder() + "/fares", pack);
    openExercise(player, name);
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
            player.click("learn");
            player.control("next-exercise");
            player.look("learn-new");
            player.press(Qt::Key_Return);
            player.click("view-diff");
            player.press(Qt::Key_Escape);
            player.editor("test-editor")->replaceSelectedText("assertEquals(7, Picnic.sandwiches(3));");
            player.click("try");
            player.waitToRead("passes on the class");
            player.look("puzzle-defender");
            player.click("submit-test");
            player.waitToRead("This is mutation testing");
            player.look("puzzle-solved");
            player.press(Qt::Key_Return);

            const QString suitcase = player.editor("mutant-editor")->text();
            player.write("mutant-editor", QString(suitcase).replace("days * 2", "days - 2"));
            player.click("submit-mutant");
            player.waitToRead("Test 1 kills your mutant");
            player.click("task-hint", "Hint 1 of 2");
            player.waitToRead("What else can you do with 2 and 2");
            player.look("puzzle-attacker");
            player.write("mutant-editor", QString(suitcase).replace("days * 2", "days + 2"));
            player.click("submit-mutant");
            player.click("next");

            player.control("say-equivalent");
            player.editor("proof-editor")->replaceSelectedText("assertEquals(14, Wellies.boots(3, 1));");
            player.click("prove");
            player.waitToRead("The mutant passes your test too");
            player.look("puzzle-equivalence");
            player.click("say-equivalent");
            player.control("next");
            player.click("back");
            player.waitToRead("Solved · 2 attempts, 1 hint");
            player.look("learn");
            player.click("exercise-campfire");
            player.control("start-game");
            player.look("match-start");
            player.click("start-game");
            player.click("task");
            player.look("match-task");
        });
    }

    void hintsDraftsAndAttemptsOutlastTheProgram() {
        play([](Player& player) {
            openFares(player, "exercise-young");
            player.waitToRead("2 live mutant");
            for (const char* secret : {"birthdays", "Bugs gather at edges", "<= 18", "return 3"})
                QVERIFY2(!player.everything().contains(secret), secret);
            player.press(Qt::Key_F7);
            player.waitToRead("Think of birthdays.");
            player.defend("assertEquals(2, new Ticket().fare(three));");
            player.waitToRead("cannot find symbol");
            player.defend("assertEquals(2, new Ticket().fare(3));");
            player.waitToRead("1 live mutant");
            player.write("test-editor", ticketTest("// half a thought"));
            player.quit();

            openExercise(player, "exercise-young");
            QCOMPARE(player.editor("test-editor")->text(), ticketTest("// half a thought"));
            player.waitToRead("Think of birthdays.");
            player.waitToRead("1 live mutant");
            QVERIFY(!player.everything().contains("Try 18."));
            player.click("show-attempts", "Attempts: 1");
            player.pick("attempts", "Rejected");
            player.waitToRead("fare(three)");
            player.look("attempts");
            player.press(Qt::Key_Escape);
            player.defend("assertEquals(5, new Ticket().fare(18));");
            player.waitToRead("Bugs gather at edges.");
            QVERIFY(!player.has("submit-test"));

            player.click("start-again");
            player.click("confirm");
            player.waitToRead("2 live mutant");
            QVERIFY(!player.editor("test-editor")->text().contains("fare(18)"));
            player.click("back");
            player.waitToRead("1 of 4 done");
            player.waitToRead("Next: Free ride");
        });
    }

    void aMutantStaysInItsLinesAndMayNeedAWitness() {
        play([](Player& player) {
            openFares(player, "exercise-free");
            player.waitToRead("Edit only lines 4");
            player.write("mutant-editor", ticketWith("return 5", "return 6"));
            player.waitToRead("You edited outside lines 4");
            player.click("submit-mutant");
            player.waitToRead("Why: the puzzle is about this part");
            player.control("show-attempts", "Attempts: 0");
            QVERIFY(!player.has("next") && !player.has("witness-editor"));

            // The referee cannot find an age with this hash.
            player.attack("age < 18", "age < 18 || String.valueOf(age * 7919L).hashCode() == -37522456");
            player.waitToRead("referee found no test");
            player.write("witness-editor", ticketTest("assertEquals(5, new Ticket().fare(30));"));
            player.click("submit-mutant");
            player.control("show-attempts", "Attempts: 1");
            player.waitToRead("The witness is not accepted");
            player.look("puzzle-witness");
            QVERIFY(!player.has("next"));
            player.write("witness-editor", ticketTest("assertEquals(5, new Ticket().fare(48151623));"));
            player.click("submit-mutant");
            player.control("next");
        });
    }

    void aWrongJudgementMustBeMendedWithAProof() {
        play([](Player& player) {
            openFares(player, "exercise-same");
            player.click("say-equivalent");
            player.waitToRead("This mutant is not equivalent");
            player.write("proof-editor", ticketTest("assertEquals(5, new Ticket().fare(18));"));
            player.press(Qt::Key_Return, Qt::ControlModifier);
            player.click("next");
            player.waitToRead("Hold the turnstile.");
        });
    }

    void aMatchHasTheTeachersOptionsTaskAndHints() {
        play([](Player& player) {
            openFares(player, "exercise-rush");
            player.click("options");
            player.control("time-limit");
            for (const char* fixed : {"rounds", "rule-level", "solo-attack", "hard", "two-players"})
                QVERIFY2(!player.has(fixed), fixed);
            player.click("start-game");
            player.click("task");
            player.waitToRead("Hold the turnstile.");
            QVERIFY(!player.everything().contains("That was a match."));
            player.click("task-hint", "Hint 1 of 1");
            player.waitToRead("Cover both returns.");
            player.press(Qt::Key_Escape);
            QCOMPARE(ProgressStore(player.folder()).load("fares/rush").hintsUsed, 1);
            const Options options = player.store().list().at(0).options;
            QCOMPARE(options, withFixed(options, farePack().find("rush")->options));

            player.press(Qt::Key_Left, Qt::AltModifier);
            player.click("exercise-rush");
            player.click("continue-game");
            player.waitToRead("Defending");
            player.click("end-game");
            player.click("confirm");
            player.waitToRead("That was a match.");
            player.press(Qt::Key_Left, Qt::AltModifier);
            player.waitToRead("1 of 4 done");
        });
    }

    void aPuzzleThatCannotBePlayedNamesItsFile() {
        play([](Player& player) {
            Pack pack = farePack();
            pack.find("young")->mutants.front().source = "class Ticket {";
            openFares(player, "exercise-young", pack);
            player.waitToRead("exercises/young/mutants/dear.java");
            player.click("skip");
            player.editor("mutant-editor");
        });
    }

    void aWithheldAnswerIsGivenOnceAndKeptForTheTeacher_data() { addSchemes(); }

    void aWithheldAnswerIsGivenOnceAndKeptForTheTeacher() {
        playInScheme([](Player& player) {
            Pack pack = farePack();
            Exercise& puzzle = *pack.find("same");
            puzzle.answer = AnswerAccess::Withheld;
            puzzle.hints = {"Try 18."};
            puzzle.explanation = "It differs at 18.";
            openFares(player, "exercise-same", pack);
            player.waitToRead("You answer once");
            QVERIFY(!player.has("task-hint") && !player.has("start-again"));
            player.click("say-equivalent");
            player.control("confirm");
            player.look("puzzle-withheld");
            player.click("confirm");
            player.waitToRead("It is kept for your teacher");
            player.click("back");
            player.waitUntil(
                [&] { return player.control("exercise-same")->accessibleDescription().startsWith("Answered"); },
                "the tile");
            player.click("exercise-same");
            player.waitToRead("Your answer is that the mutant is equivalent");
            player.look("puzzle-answered");
            QVERIFY(!player.has("prove") && !player.has("say-equivalent"));
            player.click("show-attempts");
            player.pick("attempts", "Answered");
            for (const char* telling : {"It differs", "Solved", "Well done", "not equivalent"})
                QVERIFY2(!player.everything().contains(telling), telling);
        });
    }
};

DUEL_TEST(PuzzlePageTest)

} // namespace duel::test

#include "puzzle_page_test.moc"
