#include "engine/game/view.h"
#include "engine/game/wording.h"
#include "tests/engine/game/table.h"
#include "tests/support/suite.h"

#include <QTest>

namespace duel::test {

class RequestsTest : public QObject {
    Q_OBJECT

    static QString whyNot(const Table& table, const QString& word) {
        return table.refusal(Table::requestFor(word)).value_or(Rejection()).message;
    }

private slots:
    void aRefusalSaysWhy_data() {
        QTest::addColumn<QString>("why");
        const auto row = [](const char* moves, const char* why) { QTest::newRow(moves) << why; };
        row("defend", "It is the attacker's turn");
        row("attack attack", "It is the defender's turn");
        row("attack claim:1 pass attack", "The attacker must first answer");
        row("end pass", "The game is over");
        row("attack claim:2", "This game has no mutant 2");
        row("attack claim:1 claim:1", "Mutant 1 is already claimed");
        row("attack claim:1 pass accept:1 pass claim:1", "Mutant 1 is no longer alive, so");
        row("attack pass attack claim:1 pass prove:2", "No claim is open on mutant 2");
        row("attack hint", "This move needs the number");
        row("attack hint:2", "This game has no mutant 2");
        row("attack pass hint:1", "No claim is open on mutant 1");
        row("attack claim:1 pass accept:1 pass hint:1", "Mutant 1 is no longer alive.");
        row("attack hint:1 hint:1 hint:1 hint:1 hint:1", "There are no more hints");
        row("attack hint:1 claim:1 pass hint:1 hint:1 hint:1", "There are no more hints");
    }

    /// All but the last move are open.
    void aRefusalSaysWhy() {
        QFETCH(QString, why);
        const QString moves = QTest::currentDataTag();
        Table table({.mode = Mode::HotSeat, .hotSeatHints = true});
        table.script(moves.left(moves.lastIndexOf(' ') + 1));
        QCOMPARE(whyNot(table, moves.section(' ', -1)).left(why.size()), why);
    }

    void aHotSeatGameHasNoHintsUnlessAskedFor() {
        Table table({.mode = Mode::HotSeat});
        table.attack();
        QCOMPARE(whyNot(table, "hint:1"), "This game is played without hints.");
    }

    void aHintIsForItsSideAndItsMutantAlone() {
        Table table;
        table.script("attack attack hint:1");
        QCOMPARE(viewFor(table.state(), Side::Defender).hintsOn(MutantId{1}, Side::Defender), QStringList{"<source>"});
        QCOMPARE(viewFor(table.state(), Side::Attacker).hintsOn(MutantId{1}, Side::Defender), QStringList{""});
        QCOMPARE(table.state().hintsLeft(MutantId{1}, Side::Defender), 3);
        QCOMPARE(table.state().hintsLeft(MutantId{2}, Side::Defender), 4);
        QCOMPARE(table.state().hintsLeft(MutantId{1}, Side::Attacker), 2);
    }

    void inPracticeAMoveIsOfTheSideThatMakesItsKind() {
        Table table;
        table.script("attack defend claim:1 prove:1 end");
        QString sides;
        for (const Move& move : table.state().moves)
            sides += nameOf(move.side).front();
        QCOMPARE(sides, "addaa");
        QCOMPARE(describeMove(table.state(), 4), "The game was ended.");
    }

    void inTheComputersTurnAPersonCanOnlyResign() {
        Table table({.mode = Mode::SoloDefend});
        QCOMPARE(whyNot(table, "attack"), "It is the computer's turn.");
        QVERIFY(!table.game.refusal({.kind = MoveKind::Attack, .player = table.state().computer().value()}));
        QCOMPARE(playerName(table.state().playerOn(Side::Attacker)), "Computer");
        table.end();
        QCOMPARE(describeResult(table.state()), "Computer (Normal) won by resignation.");
    }

    void aRequestNeedsAPlayerWhoMayMakeIt() {
        const auto whyNotFor = [](const Table& table, int player, MoveKind kind) {
            return table.game.refusal({.kind = kind, .player = PlayerId{player}}).value_or(Rejection()).message;
        };
        const Table teams({.mode = Mode::HotSeat}, {{"Ada", "Ben"}});
        QCOMPARE(whyNotFor(teams, 1, MoveKind::Attack), "");
        QCOMPARE(whyNotFor(teams, 2, MoveKind::Attack), "Ada is to move.");
        QCOMPARE(whyNotFor(teams, 3, MoveKind::Pass), "Ada is to move.");
        QCOMPARE(whyNotFor(teams, 3, MoveKind::End), "");
        QCOMPARE(whyNotFor(teams, 0, MoveKind::Attack), "This game has no player 0.");
        QCOMPARE(whyNotFor(teams, 4, MoveKind::Attack), "This game has no player 4.");
        QCOMPARE(whyNotFor(teams, 1, MoveKind::TimeUp), "Only the clock can say that time is up.");
        QCOMPARE(whyNotFor(Table(), 1, MoveKind::Defend), "This move is the other side's.");
    }

    void aMoveKeepsOnlyWhatItsKindUses() {
        const auto kept = [](MoveKind kind, bool witnessRequired, PlayerId player = PlayerId{1}) {
            const Game game({.options = {.witnessRequired = witnessRequired}});
            const Request request = game.moveFor({kind, "S", "W", MutantId{7}, player}, {}, {}).request;
            return QString(request.source + request.witness +
                           (request.mutant ? QString::number(number(*request.mutant)) : QString()));
        };
        QCOMPARE(kept(MoveKind::Attack, true), "SW1");
        QCOMPARE(kept(MoveKind::Attack, false), "S1");
        QCOMPARE(kept(MoveKind::Attack, false, PlayerId{3}), "SW1");
        QCOMPARE(kept(MoveKind::Defend, true), "S");
        QCOMPARE(kept(MoveKind::Prove, true), "S7");
        QCOMPARE(kept(MoveKind::Claim, true), "7");
        QCOMPARE(kept(MoveKind::Pass, true), "");
    }
};

DUEL_TEST(RequestsTest)

} // namespace duel::test

#include "requests_test.moc"
