#include "engine/packs/play/puzzle.h"
#include "tests/engine/packs/toll.h"
#include "tests/support/suite.h"

#include <QTest>

namespace duel::test {

class PuzzleRulesTest : public QObject {
    Q_OBJECT

    static QString replyTo(Puzzle& puzzle, SubmissionKind kind, const QString& source = {},
                           const QString& witness = {}) {
        const PuzzleReply reply = puzzle.submit({kind, source, witness});
        return nameOf(reply.result) + ": " + reply.message;
    }
    static QString defend(Puzzle& puzzle, const QString& test) { return replyTo(puzzle, SubmissionKind::Test, test); }

    /// Every text that a view holds.
    static QString textsOf(const PuzzleView& view) {
        const Assignment& assignment = view.board.setup.assignment;
        QStringList texts = view.hints + assignment.hints;
        texts << view.goal << view.explanation << assignment.explanation;
        for (const Mutant& mutant : view.board.mutants)
            texts << mutant.source << mutant.witness;
        for (const Test& test : view.board.tests)
            texts << test.source;
        for (const GivenMutant& mutant : assignment.mutants)
            texts << mutant.source;
        for (const GivenTest& test : assignment.tests)
            texts << test.source;
        return texts.join('\n');
    }

private slots:
    void aDefenderKillsTheMutantsOneByOneAndSeesEachOnlyThen() {
        ProgressStore store;
        Puzzle puzzle("p/d", toll::defender(), store, sharedWorker());
        for (const char* hidden : {"axles >= 2", "paid -=", "First hint", "That is why"})
            QVERIFY2(!textsOf(puzzle.view()).contains(hidden), hidden);
        DUEL_VERIFY_HOLDS(defend(puzzle, toll::feeTest(2, 6)), "rejected: A test must pass");
        DUEL_VERIFY_HOLDS(defend(puzzle, testWith("new Toll().paid();")),
                          "missed: Your test kills nothing: it never reaches");
        DUEL_VERIFY_HOLDS(defend(puzzle, toll::feeTest(3, 30)), "missed: Your test runs code");
        DUEL_VERIFY_HOLDS(replyTo(puzzle, SubmissionKind::Equivalent), "rejected: This puzzle takes tests");
        QVERIFY(std::holds_alternative<Trial>(puzzle.tryOut({SubmissionKind::Test, toll::payTest()})));
        DUEL_VERIFY_HOLDS(defend(puzzle, toll::feeTest(2, 5)), "advanced: ");
        DUEL_VERIFY_HOLDS(textsOf(puzzle.view()), "axles >= 2");
        QVERIFY(!textsOf(puzzle.view()).contains("paid -="));
        DUEL_VERIFY_HOLDS(defend(puzzle, toll::payTest().replace("\n", "\r\n")), "solved: ");
        QCOMPARE(puzzle.view().explanation, "That is why.\n");
        QCOMPARE(puzzle.view().attempts, 5);
    }

    void progressOutlivesARestartAnUpdateAndStartingAgain() {
        ProgressStore store;
        {
            Puzzle puzzle("p/d", toll::defender(), store, sharedWorker());
            QCOMPARE(puzzle.nextHint(), "First hint");
            defend(puzzle, toll::feeTest(2, 5));
            store.saveDraft("p/d", "test", "half a test");
        }
        const PuzzleView resumed = Puzzle("p/d", toll::defender(), store, sharedWorker()).view();
        QVERIFY(!resumed.solved && !resumed.board.mutants[0].isLive());
        QCOMPARE(resumed.hints, QStringList{"First hint"});
        QCOMPARE(store.drafts("p/d").at("test"), "half a test");

        Exercise updated = toll::defender();
        updated.mutants.pop_back();
        Puzzle puzzle("p/d", updated, store, sharedWorker());
        QVERIFY(puzzle.view().solved);
        QCOMPARE(puzzle.nextHint(), "Second hint");
        QVERIFY(!puzzle.nextHint());
        store.startAgain("p/d");
        QVERIFY(Puzzle("p/d", updated, store, sharedWorker()).view().board.mutants[0].isLive());
        const ProgressSummary summary = store.summaries().at("p/d");
        QVERIFY(summary.solved && summary.attempts == 1 && summary.hintsUsed == 2 && store.drafts("p/d").empty());
    }

    void anAttackerNeedsAKillableSurvivorInTheEditableLines() {
        ProgressStore store;
        Puzzle puzzle("p/a", toll::attacker(), store, sharedWorker());
        const auto attack = [&](const QString& mutant, const QString& witness = {}) {
            return replyTo(puzzle, SubmissionKind::Mutant, mutant, witness);
        };
        DUEL_VERIFY_HOLDS(attack(toll::refund().source), "rejected: Line 11: Only lines 5 to 8");
        DUEL_VERIFY_HOLDS(attack(toll::higherCap().source), "rejected: Line 2: Only lines 5 to 8");
        DUEL_VERIFY_HOLDS(attack(toll::with("return 5;", "return 5; } void more() {")), "rejected: ");
        QCOMPARE(attack(toll::with("return 5", "return 6")),
                 "missed: Test 1 kills your mutant. Look for something that the tests do not check.");
        QVERIFY(!textsOf(puzzle.view()).contains("fee(1)"));
        QVERIFY(!attack(toll::sameLimit().source).startsWith("solved"));
        DUEL_VERIFY_HOLDS(attack(toll::boundary().source, toll::feeTest(3, 30)),
                          "rejected: The witness is not accepted");
        DUEL_VERIFY_HOLDS(attack(toll::boundary().source, toll::feeTest(2, 5)), "solved: ");
        DUEL_VERIFY_HOLDS(textsOf(puzzle.view()), "fee(1)");
        store.startAgain("p/a");
        Puzzle again("p/a", toll::attacker(), store, sharedWorker());
        DUEL_VERIFY_HOLDS(replyTo(again, SubmissionKind::Mutant, toll::with("axles > 2", "axles\n>= 2")), "solved: ");
    }

    void anEquivalencePuzzleShowsItsMutantAndTakesAJudgementOrAProof() {
        ProgressStore store;
        Puzzle different("p/e", toll::judgement(false), store, sharedWorker());
        DUEL_VERIFY_HOLDS(textsOf(different.view()), "axles >= 2");
        DUEL_VERIFY_HOLDS(replyTo(different, SubmissionKind::Equivalent), "missed: ");
        DUEL_VERIFY_HOLDS(defend(different, toll::feeTest(2, 5)), "solved: ");

        Exercise bracketed = toll::judgement(true);
        bracketed.mutants[0].source = toll::with("axles * 10", "(axles * 10)");
        Puzzle same("p/s", bracketed, store, sharedWorker());
        DUEL_VERIFY_HOLDS(defend(same, toll::feeTest(3, 30)), "missed: The mutant passes your test too");
        DUEL_VERIFY_HOLDS(replyTo(same, SubmissionKind::Equivalent), "solved: ");
    }

    void aCancelledSubmissionIsNoAttempt() {
        ProgressStore store;
        Puzzle puzzle("p/d", toll::defender(), store, sharedWorker());
        std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, puzzle.submit({SubmissionKind::Test, toll::payTest()}, stop.get_token()));
        QVERIFY(store.load("p/d").attempts.empty());
    }
};

DUEL_TEST(PuzzleRulesTest)

} // namespace duel::test

#include "puzzle_test.moc"
