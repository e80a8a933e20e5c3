#include "engine/game/wording.h"
#include "tests/engine/game/table.h"
#include "tests/support/suite.h"

#include <QTest>

namespace duel::test {

class WaitingTest : public QObject {
    Q_OBJECT

private slots:
    void aTurnThatRunsNoLiveMutantPaysEachOneAPointThatAKillLeaves() {
        Table table({.mode = Mode::HotSeat});
        table.script("attack pass attack");
        table.defend({passes(1, 1, false), passes(2, 1, false)});
        QCOMPARE(table.state().score, (Score{5, 0}));
        QCOMPARE(describe(table.state().moves.back().ledger.back()),
                 "+1 Mutant 2 waited: the defender ran no live mutant");
        table.pass();
        table.defend({fails(1, 2), passes(2, 2, false)});
        QCOMPARE(table.state().score, (Score{5, 2}));
    }

    void anAcceptedClaimTakesWaitingPointsAway() {
        Table table({.mode = Mode::HotSeat});
        table.script("attack claim:1 pass accept:1");
        QCOMPARE(table.state().score, (Score{0, 1}));
    }

    void nothingWaitsWithoutTurns() {
        Table table;
        table.script("attack defend pass");
        QCOMPARE(table.state().score, (Score{1, 0}));
    }

    void theCoachSuggestsAClaimAfterTwoTestsThatRanTheMutant() {
        Table table;
        table.attack();
        table.defend({passes(1, 1)});
        table.defend({passes(1, 2, false)});
        QVERIFY(!table.state().mutantToClaim());
        table.defend({passes(1, 3)});
        QCOMPARE(table.state().mutantToClaim(), MutantId{1});
        table.claim(1);
        QVERIFY(!table.state().mutantToClaim());
    }

    void aTestWithTheStatementsOfAHintIsTheCoachs() {
        Table table;
        table.attack();
        table.play({MoveKind::Hint,
                    "This test kills the mutant.\n\nclass T {\n@Test\nvoid t() {\n    assertTrue(f(7));\n}\n}",
                    {},
                    MutantId{1}});
        table.play({MoveKind::Defend, "@Test void mine() { assertTrue(f(8)); }"}, {{}, {passes(1, 1)}});
        table.play({MoveKind::Defend, "@Test void mine() { assertTrue( f(7) ); }"}, {{}, {fails(1, 2)}});
        QCOMPARE(killsOf(table.state().tests[0]), "no kills");
        QCOMPARE(killsOf(table.state().tests[1]), "killed #1 · the coach's test");
    }
};

DUEL_TEST(WaitingTest)

} // namespace duel::test

#include "waiting_test.moc"
