#include "tests/engine/game/table.h"
#include "tests/support/suite.h"

#include <QTest>

namespace duel::test {

using namespace std::chrono_literals;

class TurnsTest : public QObject {
    Q_OBJECT

    static Table hotSeat(std::optional<Millis> timeLimit = {}) {
        return Table({.mode = Mode::HotSeat, .rounds = 2, .timeLimit = timeLimit});
    }

    static QString openMoves(const Table& table) {
        QStringList open;
        for (const char* word : {"attack", "defend", "claim:1", "accept:1", "prove:1", "pass", "end"})
            if (!table.refusal(Table::requestFor(word)))
                open << word;
        return open.join(' ');
    }

private slots:
    void phases_data() {
        QTest::addColumn<QString>("phase");
        QTest::addColumn<int>("round");
        QTest::addColumn<QString>("open");
        const auto row = [](const char* moves, const char* phase, int round, const char* open) {
            QTest::newRow(moves) << phase << round << open;
        };
        const char* answers = "accept:1 prove:1 pass end";
        row(" ", "attack", 1, "attack pass end");
        row("pass", "defend", 1, "defend pass end");
        row("attack", "defend", 1, "defend claim:1 pass end");
        row("attack claim:1", "defend", 1, "defend pass end");
        row("attack defend", "attack", 2, "attack pass end");
        row("attack claim:1 defend", "answer", 2, answers);
        row("attack claim:1 pass accept:1", "attack", 2, "attack pass end");
        row("attack claim:1 pass pass", "attack", 2, "attack pass end");
        row("attack claim:1 pass prove:1 attack", "defend", 2, "defend pass end");
        row("attack pass attack claim:1 claim:2 pass", "last-answer", 2, answers);
        row("attack pass attack claim:1 claim:2 pass accept:2", "last-answer", 2, answers);
        row("attack claim:1 time-up", "last-answer", 1, answers);
        row("pass pass pass pass", "over", 2, "");
    }

    void phases() {
        Table table = hotSeat();
        table.script(QTest::currentDataTag());
        QTEST(nameOf(table.state().phase), "phase");
        QTEST(table.state().round, "round");
        QTEST(openMoves(table), "open");
    }

    void endings_data() {
        QTest::addColumn<QString>("ending");
        QTest::addColumn<QString>("winner");
        QTest::addColumn<int>("attacker");
        QTest::addColumn<int>("defender");
        const auto row = [](const char* moves, const char* ending, const char* winner, int attacker, int defender) {
            QTest::newRow(moves) << ending << winner << attacker << defender;
        };
        row("pass pass pass pass", "rounds-played", "nobody", 0, 0);
        row("attack pass attack defend", "rounds-played", "attacker", 5, 0);
        row("attack pass attack claim:1 claim:2 pass pass", "rounds-played", "defender", 0, 2);
        row("attack pass pass claim:1 pass prove:1", "rounds-played", "attacker", 4, 0);
        row("attack pass pass claim:1 pass time-up", "rounds-played", "defender", 0, 1);
        row("attack time-up", "time-up", "attacker", 1, 0);
        row("attack claim:1 time-up prove:1", "time-up", "attacker", 2, 0);
        row("attack claim:1 time-up time-up", "time-up", "defender", 0, 1);
        row("attack pass end", "resigned", "defender", 2, 0);
        row("attack claim:1 end", "resigned", "attacker", 0, 1);
        row("attack claim:1 time-up end", "resigned", "defender", 0, 1);
    }

    void endings() {
        Table table = hotSeat(10min);
        table.script(QTest::currentDataTag());
        const GameState& state = table.state();
        QVERIFY(state.isOver() && !state.turn() && !state.deadline);
        QTEST(nameOf(state.ending.value()), "ending");
        QTEST(state.winner ? nameOf(*state.winner) : "nobody", "winner");
        QTEST(state.score.attacker, "attacker");
        QTEST(state.score.defender, "defender");
    }

    void theLastAnswerHasTwoMinutesAClaimInATimedGameOnly() {
        for (const std::optional<Millis> limit : {std::optional<Millis>(10min), std::optional<Millis>()}) {
            Table table = hotSeat(limit);
            QCOMPARE(table.state().deadline, limit);
            table.clock = 9min;
            table.script("attack pass attack claim:1 claim:2 pass");
            QCOMPARE(table.state().deadline, limit ? std::optional<Millis>(13min) : std::nullopt);
        }
    }

    void playersOfASideRotate() {
        Table table({.mode = Mode::HotSeat}, {{"A", "B"}, {"X", "Y", "Z"}});
        table.script("attack claim:1 pass accept:1 attack defend pass pass pass pass");
        QString players;
        for (const Move& move : table.state().moves)
            players += table.state().player(move.request.player).name;
        QCOMPARE(players, "AXXBBYAZBX");
    }

    void practiceHasNoTurnsAndNoRounds() {
        Table table({.rounds = 1});
        table.script("defend defend attack attack pass pass claim:1 pass");
        QVERIFY(!table.state().turn());
        QCOMPARE(openMoves(table), "attack defend accept:1 prove:1 pass end");
    }

    void practiceExpiresAtOnce() {
        for (const char* last : {"end", "time-up"}) {
            Table table({.timeLimit = 1min});
            table.script(QString("attack claim:1 ") + last);
            QVERIFY(table.state().isOver());
            QCOMPARE(table.state().mutants[0].state, MutantState::Equivalent);
            QCOMPARE(table.state().winner, Side::Defender);
        }
    }

    void onlyALiveMutantCanBeClaimedAndOnlyOnce() {
        Table table;
        table.script("attack attack attack attack attack claim:1 claim:2 accept:2 claim:3 prove:3");
        table.defend({fails(4, 1)});
        for (const char* word : {"claim:0", "claim:-1", "claim:6", "claim:1", "claim:2", "claim:3", "claim:4",
                                 "accept:2", "prove:3", "accept:5", "prove:6"})
            QCOMPARE(table.refusal(Table::requestFor(word)).value().reason, Reason::NotAllowed);
        QCOMPARE(table.refusal({MoveKind::Claim}).value().reason, Reason::BadRequest);
        QVERIFY(!table.refusal(Table::requestFor("claim:5")));
    }
};

DUEL_TEST(TurnsTest)

} // namespace duel::test

#include "turns_test.moc"
