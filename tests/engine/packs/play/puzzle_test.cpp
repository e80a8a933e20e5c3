#include "engine/packs/play/puzzle.h"
#include "engine/packs/play/puzzle_status.h"
#include "tests/engine/packs/toll.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QTest>

namespace duel::test {

class PuzzleRulesTest : public QObject {
    Q_OBJECT

    static Puzzle open(const QString& id, const Exercise& exercise, const std::shared_ptr<ProgressStore>& store) {
        return {id, CompiledExercise(exercise, sharedWorker()), store, sharedWorker()};
    }

    static GameView viewIn(const Puzzle& puzzle) { return puzzle.view(PlayerId{1}); }

    static QString replyTo(Puzzle& puzzle, SubmissionKind kind, const QString& source = {},
                           const QString& witness = {}) {
        const Answer answer = puzzle.send(requestFor({kind, source, witness}, viewIn(puzzle)));
        const PuzzleReply reply = duel::replyTo(answer, viewIn(puzzle));
        return nameOf(reply.result) + ": " + reply.message;
    }

    static QString defend(Puzzle& puzzle, const QString& test) { return replyTo(puzzle, SubmissionKind::Test, test); }

    /// Every text that the student's view holds.
    static QString textsOf(const Puzzle& puzzle) { return QJsonDocument(toJson(viewIn(puzzle)).toObject()).toJson(); }

    /// What a list says of a puzzle of the pack `tolls` before and after its attempts are judged again.
    static QString listed(const Exercise& puzzle, ProgressStore& store) {
        const auto status = [&] { return nameOf(puzzleStatus(puzzle, store.summaries()["tolls/" + puzzle.name])); };
        const QString before = status();
        judgeChangedPuzzles(toll::packOf({puzzle}), store, sharedWorker());
        return before + ' ' + status();
    }

private slots:
    void aDefenderKillsTheMutantsOneByOneAndSeesEachOnlyThen() {
        const auto store = std::make_shared<ProgressStore>();
        Puzzle puzzle = open("p/d", toll::defender(), store);
        for (const char* hidden : {"axles >= 2", "paid -=", "First hint", "That is why"})
            QVERIFY2(!textsOf(puzzle).contains(hidden), hidden);
        DUEL_VERIFY_HOLDS(defend(puzzle, toll::feeTest(2, 6)), "rejected: A test must pass");
        DUEL_VERIFY_HOLDS(defend(puzzle, testWith("new Toll().paid();")),
                          "missed: Your test kills nothing: it never reaches");
        DUEL_VERIFY_HOLDS(defend(puzzle, toll::feeTest(3, 30)), "missed: Your test runs code");
        DUEL_VERIFY_HOLDS(replyTo(puzzle, SubmissionKind::Equivalent), "rejected: This puzzle takes tests");
        QVERIFY(std::holds_alternative<Trial>(puzzle.tryOut({MoveKind::Defend, toll::payTest()})));
        DUEL_VERIFY_HOLDS(defend(puzzle, toll::feeTest(2, 5)), "advanced: ");
        DUEL_VERIFY_HOLDS(textsOf(puzzle), "axles >= 2");
        QVERIFY(!textsOf(puzzle).contains("paid -="));
        DUEL_VERIFY_HOLDS(defend(puzzle, toll::payTest().replace("\n", "\r\n")), "solved: ");
        QCOMPARE(viewIn(puzzle).assignment.explanation, "That is why.\n");
        QCOMPARE(store->load("p/d").attempts.size(), 5U);
    }

    void progressOutlivesARestartAnUpdateAndStartingAgain() {
        const auto store = std::make_shared<ProgressStore>();
        {
            Puzzle puzzle = open("p/d", toll::defender(), store);
            QCOMPARE(store->useHint("p/d", 2), 1);
            defend(puzzle, toll::feeTest(2, 5));
            puzzle.saveDraft(PlayerId{1}, "test", "half a test");
        }
        Puzzle resumed = open("p/d", toll::defender(), store);
        QVERIFY(!viewIn(resumed).isOver() && !viewIn(resumed).mutants[0].isLive());
        QCOMPARE(resumed.drafts(PlayerId{1}).at("test"), "half a test");

        Exercise updated = toll::defender();
        updated.mutants.pop_back();
        QVERIFY(viewIn(open("p/d", updated, store)).isOver());
        QCOMPARE(store->useHint("p/d", 2), 2);
        QCOMPARE(store->useHint("p/d", 2), 2);

        store->startAgain("p/d");
        QVERIFY(viewIn(open("p/d", updated, store)).mutants[0].isLive());
        const ProgressSummary summary = store->summaries().at("p/d");
        QVERIFY(summary.solved && summary.attempts == 1 && summary.hintsUsed == 2 && store->drafts("p/d").empty());
    }

    void anAttackerNeedsAKillableSurvivorInTheEditableLines() {
        const auto store = std::make_shared<ProgressStore>();
        Puzzle puzzle = open("p/a", toll::attacker(), store);
        const auto attack = [&](const QString& mutant, const QString& witness = {}) {
            return replyTo(puzzle, SubmissionKind::Mutant, mutant, witness);
        };
        DUEL_VERIFY_HOLDS(attack(toll::refund().source), "rejected: Line 11: Only lines 5 to 8");
        DUEL_VERIFY_HOLDS(attack(toll::higherCap().source), "rejected: Line 2: Only lines 5 to 8");
        DUEL_VERIFY_HOLDS(attack(toll::with("return 5;", "return 5; } void more() {")), "rejected: ");
        QCOMPARE(attack(toll::with("return 5", "return 6")),
                 "missed: Test 1 kills your mutant. Look for something that the tests do not check.");
        QVERIFY(!textsOf(puzzle).contains("fee(1)"));
        QVERIFY(!attack(toll::sameLimit().source).startsWith("solved"));
        DUEL_VERIFY_HOLDS(attack(toll::boundary().source, toll::feeTest(3, 30)),
                          "rejected: The witness is not accepted");
        DUEL_VERIFY_HOLDS(attack(toll::boundary().source, toll::feeTest(2, 5)), "solved: ");
        DUEL_VERIFY_HOLDS(textsOf(puzzle), "fee(1)");
        store->startAgain("p/a");
        Puzzle again = open("p/a", toll::attacker(), store);
        DUEL_VERIFY_HOLDS(replyTo(again, SubmissionKind::Mutant, toll::with("axles > 2", "axles\n>= 2")), "solved: ");
    }

    void anEquivalencePuzzleShowsItsMutantAndTakesAJudgementOrAProof() {
        const auto store = std::make_shared<ProgressStore>();
        Puzzle different = open("p/e", toll::judgement(false), store);
        DUEL_VERIFY_HOLDS(textsOf(different), "axles >= 2");
        DUEL_VERIFY_HOLDS(replyTo(different, SubmissionKind::Equivalent), "missed: ");
        DUEL_VERIFY_HOLDS(defend(different, toll::feeTest(2, 5)), "solved: ");

        Exercise bracketed = toll::judgement(true);
        bracketed.mutants[0].source = toll::with("axles * 10", "(axles * 10)");
        Puzzle same = open("p/s", bracketed, store);
        DUEL_VERIFY_HOLDS(defend(same, toll::feeTest(3, 30)), "missed: The mutant passes your test too");
        DUEL_VERIFY_HOLDS(replyTo(same, SubmissionKind::Equivalent), "solved: ");
    }

    void aWithheldAnswerIsGivenOnceAndNotJudged() {
        for (const Exercise& edition :
             {toll::withheld(false), toll::withheld(true), withoutAnswer(toll::withheld(false))}) {
            const auto store = std::make_shared<ProgressStore>();
            Puzzle puzzle = open("tolls/exam", edition, store);
            DUEL_VERIFY_HOLDS(defend(puzzle, toll::feeTest(3, 30)), "missed: ");
            QCOMPARE(listed(edition, *store), "unsolved unsolved");
            QCOMPARE(replyTo(puzzle, SubmissionKind::Equivalent),
                     "unproven: Your answer is that the mutant is equivalent.");
            QVERIFY(!textsOf(puzzle).contains("That is why"));
            QCOMPARE(listed(edition, *store), "answered answered");

            store->startAgain("tolls/exam");
            Puzzle again = open("tolls/exam", edition, store);
            DUEL_VERIFY_HOLDS(defend(again, toll::feeTest(2, 5)), "rejected: ");
            QCOMPARE(store->load("tolls/exam").attempts.size(), 2U);

            Exercise released = toll::withheld(edition.equivalent);
            released.answer = AnswerAccess::HandedOut;
            QCOMPARE(listed(released, *store), edition.equivalent ? "changed solved" : "changed unsolved");
        }
    }

    void aKillingTestAnswersAWithheldPuzzleAndGradingKnowsTheAnswer() {
        const auto store = std::make_shared<ProgressStore>();
        Puzzle puzzle = open("tolls/exam", withoutAnswer(toll::withheld(false)), store);
        DUEL_VERIFY_HOLDS(defend(puzzle, toll::feeTest(2, 5)), "Your answer is a test that kills");
        DUEL_VERIFY_HOLDS(replyTo(puzzle, SubmissionKind::Equivalent), "rejected: ");
        for (const bool equivalent : {false, true}) {
            const CompiledExercise own(toll::withheld(equivalent), sharedWorker());
            const auto [answer, board] = judgeAlone(own, {SubmissionKind::Equivalent}, sharedWorker());
            QCOMPARE(duel::replyTo(answer, board).result, equivalent ? AttemptResult::Solved : AttemptResult::Missed);
        }
    }

    void aPuzzleIsSolvedOnlyWhileTheAttemptsSolveIt() {
        const auto store = std::make_shared<ProgressStore>();
        Exercise first = toll::defender();
        first.mutants.pop_back();
        Puzzle puzzle = open("tolls/defend", first, store);
        DUEL_VERIFY_HOLDS(defend(puzzle, toll::feeTest(2, 5)), "solved: ");
        store->startAgain("tolls/defend");
        const QDateTime played = store->summaries().at("tolls/defend").lastPlayed;

        Exercise reworded = first;
        reworded.task = "Another task.";
        reworded.teacher.hiddenMutants = {toll::higherCap()};
        QCOMPARE(listed(reworded, *store), "solved solved");
        QCOMPARE(listed(toll::defender(), *store), "changed changed");
        QCOMPARE(judgeChangedPuzzles(toll::packOf({toll::defender()}), *store, sharedWorker()), 0);
        Exercise twin = first;
        twin.mutants.push_back({"twin.java", toll::with("axles > 2", "axles > 1")});
        QCOMPARE(listed(twin, *store), "changed solved");

        open("tolls/defend", toll::defender(), store);
        QVERIFY(!store->load("tolls/defend").solved);
        open("tolls/defend", first, store);
        QCOMPARE(listed(first, *store), "solved solved");
        QCOMPARE(store->load("tolls/defend").attempts.size(), 1U);
        QCOMPARE(store->summaries().at("tolls/defend").lastPlayed, played);
    }

    void everyKindOfChangeCanUnsolveAPuzzle() {
        const auto after = [](Exercise exercise, const Submission& solution,
                              const std::function<void(Exercise&)>& change) {
            const auto store = std::make_shared<ProgressStore>();
            Puzzle puzzle = open("tolls/" + exercise.name, exercise, store);
            replyTo(puzzle, solution.kind, solution.source);
            const QString before = listed(exercise, *store);
            change(exercise);
            return QString(before + ", " + listed(exercise, *store));
        };
        const QString unsolved = "solved solved, changed changed";
        const Submission mutant{SubmissionKind::Mutant, toll::boundary().source};
        QCOMPARE(after(toll::attacker(), mutant,
                       [](Exercise& each) {
                           each.tests.push_back({"van.java", toll::feeTest(2, 5)});
                       }),
                 unsolved);
        QCOMPARE(after(toll::attacker(), mutant, [](Exercise& each) { each.editableLines = {6, 8}; }), unsolved);
        QCOMPARE(
            after(toll::judgement(true), {SubmissionKind::Equivalent}, [](Exercise& each) { each.equivalent = false; }),
            unsolved);
        const Submission proof{SubmissionKind::Test, toll::feeTest(2, 5)};
        QCOMPARE(after(toll::judgement(false), proof, [](Exercise& each) { each.options.calls = 1; }), unsolved);
        QCOMPARE(after(toll::judgement(false), proof,
                       [](Exercise& each) { each.classUnderTest.source = toll::with("> 2", "> 1"); }),
                 unsolved);
    }

    void aMatchCannotBeOpenedAsAPuzzle() {
        const Exercise match = toll::exercise("match", ExerciseKind::Match, {});
        QVERIFY_THROWS_EXCEPTION(InputError, open("p/m", match, std::make_shared<ProgressStore>()));
    }

    void aCancelledSubmissionIsNoAttempt() {
        const auto store = std::make_shared<ProgressStore>();
        Puzzle puzzle = open("p/d", toll::defender(), store);
        std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, puzzle.send({MoveKind::Defend, toll::payTest(), {}, {}, PlayerId{1}}, stop.get_token()));
        QVERIFY(store->load("p/d").attempts.empty());
    }
};

DUEL_TEST(PuzzleRulesTest)

} // namespace duel::test

#include "puzzle_test.moc"
