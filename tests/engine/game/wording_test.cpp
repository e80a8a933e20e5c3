#include "engine/game/wording.h"
#include "tests/engine/game/table.h"
#include "tests/support/suite.h"

#include <QTest>

namespace duel::test {

class WordingTest : public QObject {
    Q_OBJECT

    static QString lastMove(const Table& table) { return describeMove(table.state(), table.state().moves.size() - 1); }

    static Table named() { return Table({.mode = Mode::HotSeat, .rounds = 2}, {{"Ada %2", "Bo"}}); }

private slots:
    void moves_data() {
        QTest::addColumn<QString>("sentence");
        QTest::newRow("attack") << "Ada %2 planted mutant 1, and it is alive.";
        QTest::newRow("pass") << "Ada %2 passed.";
        QTest::newRow("pass defend pass defend") << "Defender submitted test 2, which killed no mutant.";
        QTest::newRow("attack claim:1") << "Defender claimed that mutant 1 is equivalent.";
        QTest::newRow("attack claim:1 pass accept:1") << "Bo accepted that mutant 1 is equivalent.";
        QTest::newRow("attack claim:1 pass prove:1") << "Bo proved with a test that mutant 1 is different.";
        QTest::newRow("attack claim:1 pass pass") << "Bo passed, which accepts every open claim.";
        QTest::newRow("attack end") << "Defender resigned.";
        QTest::newRow("time-up") << "Time ran out.";
    }

    void moves() {
        Table table = named();
        table.script(QTest::currentDataTag());
        QTEST(lastMove(table), "sentence");
    }

    void anEarlierTestKeepsItsNumber() {
        Table table;
        table.script("defend defend");
        QCOMPARE(describeMove(table.state(), 0), "You submitted test 1, which killed no mutant.");
    }

    void killsAndTheirCauses() {
        Table table;
        table.script("attack attack");
        table.defend({fails(1, 1), fails(2, 1, Outcome::NeverEnded)});
        QCOMPARE(lastMove(table), "You submitted test 1, which killed mutants 1, 2. Test 1 never ends on mutant 2.");
        table.attack({fails(3, 1)});
        QCOMPARE(lastMove(table), "You planted mutant 3, and test 1 killed it at once.");
    }

    void everyAwardHasItsReason() {
        const auto reason = [](Award award, int points) {
            return describe({award, Side::Attacker, points, MutantId{4}, TestId{7}});
        };
        QCOMPARE(reason(Award::Arrived, 1), "+1 Mutant 4 survived the tests so far");
        QCOMPARE(reason(Award::Survived, 1), "+1 Test 7 ran mutant 4 and still passed");
        QCOMPARE(reason(Award::Kill, 3), "+3 Test 7 killed mutant 4");
        QCOMPARE(reason(Award::Untouched, 1), "+1 First test to reach mutant 4");
        QCOMPARE(reason(Award::KilledOnArrival, 1), "+1 Test 7 killed mutant 4 on arrival");
        QCOMPARE(reason(Award::Disproved, 1), "+1 The claim on mutant 4 was wrong");
        QCOMPARE(reason(Award::Forfeit, -2), "−2 Mutant 4 counts as equivalent and loses its points");
        QCOMPARE(reason(Award::ClaimWon, 1), "+1 The claim on mutant 4 stands");
    }

    void results_data() {
        QTest::addColumn<QString>("sentence");
        QTest::newRow("pass pass pass pass") << "A draw, 0 : 0.";
        QTest::newRow("attack pass pass pass") << "Ada %2, Bo won, 3 : 0.";
        QTest::newRow("attack pass end") << "Defender won by resignation.";
    }

    void results() {
        Table table = named();
        table.script(QTest::currentDataTag());
        QTEST(describeResult(table.state()), "sentence");
    }

    void runsOfLinesAreDrawnTogether() {
        QCOMPARE(describeLines({}), "");
        QCOMPARE(describeLines({3, 7, 8, 9, 11}), "3, 7–9, 11");
        QCOMPARE(describeLines({3, 7, 8}), "3, 7–8");
    }
};

DUEL_TEST(WordingTest)

} // namespace duel::test

#include "wording_test.moc"
