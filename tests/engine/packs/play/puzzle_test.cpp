#include "engine/packs/play/puzzle.h"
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
