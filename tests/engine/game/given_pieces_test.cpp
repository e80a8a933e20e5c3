#include "engine/game/view.h"
#include "engine/game/wording.h"
#include "tests/engine/game/table.h"
#include "tests/support/suite.h"

#include <QTest>

namespace duel::test {

class GivenPiecesTest : public QObject {
    Q_OBJECT

    /// Mutant 1 is alive, and test 2 has killed mutant 2.
    static Table exercise() {
        Table table;
        table.game = Game({.assignment = {.explanation = "<explanation>",
                                          .mutants = {{"<given 1>", {4}}, {"<given 2>", {5}, TestId{2}}},
                                          .tests = {{"<first>", {4}}, {"<second>", {5}}}}});
        return table;
    }

    static QString sourcesIn(const GameView& view) {
        QString text = view.assignment.explanation;
        for (const Mutant& mutant : view.mutants)
            text += mutant.source;
        for (const Test& test : view.tests)
            text += test.source;
        return text;
    }

private slots:
    void theyAreOnTheBoardFromTheStart() {
        const GameState state = exercise().state();
        QVERIFY(state.mutants[0].isLive() && state.mutants[0].given && state.tests[0].given);
        QCOMPARE(summaryOf(state.mutants[1]), "Mutant 2 · killed by test 2");
        QCOMPARE(summaryOf(state.tests[0]), "Test 1 · no kills");
        QCOMPARE(summaryOf(state.tests[1]), "Test 2 · killed #2");
    }

    void theirPointsGoToNoSide() {
        Table table = exercise();
        table.attack({passes(3, 1), fails(3, 2)});
        QCOMPARE(table.state().tests[1].points, 2);
        table.defend({passes(1, 3)});
        QCOMPARE(summaryOf(table.state().mutants[0]), "Mutant 1 · alive · 1 point");
        QCOMPARE(table.state().score, (Score{0, 0}));
        QVERIFY(describe(table.state().moves.back().ledger.at(0)).endsWith("so no side scores)"));
    }

    void playersScoreAgainstThem() {
        Table table = exercise();
        table.attack({passes(3, 1), passes(3, 2, false)});
        table.defend({fails(1, 3), passes(3, 3, false)});
        QCOMPARE(table.state().score, (Score{2, 1}));
        QCOMPARE(describeMove(table.state(), 1), "You submitted test 3, which killed mutant 1.");
    }

    void aGivenMutantCannotBeClaimed() {
        QCOMPARE(exercise().refusal(Table::requestFor("claim:1")).value().message,
                 "Mutant 1 came with the exercise, so it cannot be claimed.");
    }

    void aViewHidesThemToo() {
        Table table = exercise();
        QCOMPARE(sourcesIn(viewFor(table.state(), Side::Attacker)), "<given 1><given 2>");
        QCOMPARE(sourcesIn(viewFor(table.state(), Side::Defender)), "<given 2><first><second>");
        QCOMPARE(sourcesIn(viewOf(table.state(), std::nullopt)), "<given 2>");
        table.end();
        QCOMPARE(sourcesIn(viewOf(table.state(), std::nullopt)), "<explanation><given 1><given 2><first><second>");
    }

    void everyGivenMutantThatIsAliveIsHidden() {
        const Game game({.assignment = {.mutants = {{"<given 1>", {4}}, {"<given 2>", {5}}}}});
        QCOMPARE(sourcesIn(viewFor(game.state(), Side::Defender)), "");
    }
};

DUEL_TEST(GivenPiecesTest)

} // namespace duel::test

#include "given_pieces_test.moc"
