#include "tests/engine/game/table.h"
#include "tests/support/suite.h"

#include <QTest>

namespace duel::test {

class ScoringTest : public QObject {
    Q_OBJECT

private slots:
    void theWholeGameOfTheRules() {
        Table table;
        const Score& score = table.state().score;
        table.defend();
        QCOMPARE(score, (Score{0, 0}));
        table.attack({passes(1, 1)});
        QCOMPARE(score, (Score{2, 0}));
        table.attack({passes(2, 1, false)});
        QCOMPARE(score, (Score{3, 0}));
        table.attack({fails(3, 1)});
        QCOMPARE(score, (Score{3, 2}));
        table.defend({passes(1, 2), passes(2, 2, false)});
        QCOMPARE(score, (Score{4, 2}));
        table.defend({fails(1, 3), fails(2, 3)});
        QCOMPARE(score, (Score{4, 7}));
        table.attack({passes(4, 1), passes(4, 2), passes(4, 3)});
        QCOMPARE(score, (Score{8, 7}));
        table.claim(4);
        table.prove(4);
        QCOMPARE(score, (Score{9, 7}));
        table.attack({passes(5, 1, false), passes(5, 2, false), passes(5, 3)});
        QCOMPARE(score, (Score{11, 7}));
        table.claim(5);
        table.accept(5);
        QCOMPARE(score, (Score{9, 8}));
        table.end();

        QStringList pieces;
        for (const Mutant& mutant : table.state().mutants)
            pieces << nameOf(mutant.state) + ' ' + QString::number(mutant.points);
        for (const Test& test : table.state().tests)
            pieces << QString::number(test.points);
        QCOMPARE(pieces.join(", "), "killed 3, killed 1, killed 0, proved 4, equivalent 0, 2, 0, 5");
        QCOMPARE(table.state().winner, Side::Attacker);
    }

    void everyWayOfFailingKills() {
        for (const Outcome outcome :
             {Outcome::Failed, Outcome::NeverEnded, Outcome::OutOfMemory, Outcome::DoesNotCompile}) {
            Table table;
            table.attack();
            table.defend({fails(1, 1, outcome)});
            QCOMPARE(table.state().score, (Score{1, 2}));
            QCOMPARE(table.state().mutants[0].killer, TestId{1});
        }
    }

    void anUnconfirmedResultScoresNothing() {
        Table table;
        table.attack();
        table.defend({fails(1, 1, Outcome::Unconfirmed)});
        QCOMPARE(table.state().score, (Score{1, 0}));
        QVERIFY(table.state().mutants[0].isLive());
    }

    void aMutantKilledOnArrivalGainsNothingFromEarlierTests() {
        Table table;
        table.defend();
        table.defend();
        table.attack({passes(1, 1), fails(1, 2)});
        QCOMPARE(table.state().score, (Score{0, 2}));
        QCOMPARE(table.state().tests[1].points, 2);
    }

    void aClaimedMutantGainsPointsAndCanBeKilled() {
        Table table;
        table.attack();
        table.claim(1);
        table.defend({passes(1, 1)});
        QCOMPARE(table.state().score, (Score{2, 0}));
        table.defend({fails(1, 2)});
        QCOMPARE(table.state().score, (Score{2, 2}));
        QVERIFY(table.state().openClaims().empty());
    }

    void aProofJoinsNoSuite() {
        Table table;
        table.attack();
        table.claim(1);
        table.prove(1);
        QVERIFY(table.state().tests.empty());
        QCOMPARE(killedBy(table.state().moves.back()), std::vector{MutantId{1}});
    }

    void pointsGoToAuthorsClaimantsAndProvers() {
        Table table({.mode = Mode::HotSeat}, {{"A", "B"}, {"X", "Y"}});
        table.attack();
        table.claim(1);
        table.defend({passes(1, 1)});
        table.prove(1);
        table.attack({fails(2, 1)});
        table.script("pass attack pass attack claim:3 pass accept:3");
        QList<int> points;
        for (const auto& player : table.state().players)
            points << table.state().pointsOf(player.id);
        QCOMPARE(points, (QList{2, 3, 2, 1})); // B's mutant 4 has waited once.
    }

    void storedPointsAreNotScoredAgain() {
        Table table;
        Move move = table.game.moveFor({MoveKind::Attack, "x", {}, {}, PlayerId{1}}, {}, {});
        move.ledger[0].points = 5;
        table.game.apply(move);
        QCOMPARE(table.state().score, (Score{5, 0}));
    }
};

DUEL_TEST(ScoringTest)

} // namespace duel::test

#include "scoring_test.moc"
