#include "engine/debrief/achievements.h"
#include "engine/game/daily.h"
#include "engine/packs/play/puzzle_status.h"
#include "engine/packs/play/stars.h"
#include "engine/profile/ladder.h"
#include "tests/engine/game/table.h"
#include "tests/support/suite.h"

#include <QTest>

namespace duel::test {

class ChallengesTest : public QObject {
    Q_OBJECT

    static QStringList earnedIn(const Table& table) {
        QStringList ids;
        for (const Achievement* each : achievementsIn(table.state()))
            ids << each->id;
        return ids;
    }

    static GameSummary finished(int id, const Options& options, Score score, const QString& name = "A") {
        return {.id = GameId{id},
                .className = name,
                .options = options,
                .score = score,
                .phase = Phase::Over,
                .winner = score.attacker > score.defender ? Side::Attacker : Side::Defender};
    }

private slots:
    void aDailyChallengeDependsOnlyOnItsDate() {
        const QDate day(2027, 1, 4);
        QCOMPARE(dailyOptions(day).seed, 2027010400U);
        QCOMPARE(dailyClass(day, {"A", "B", "C"}), "A");
        QCOMPARE(dailyClass(day.addDays(1), {"A", "B", "C"}), "B");
        QCOMPARE(dayOfChallenge(dailyOptions(day)), day);
        Options easier = dailyOptions(day);
        easier.opponent = Strength::Easy;
        QVERIFY(!dayOfChallenge(easier).isValid());
        const std::vector<GameSummary> games{finished(3, dailyOptions(day), {1, 9}),
                                             finished(2, dailyOptions(day), {9, 1}), finished(1, easier, {0, 9})};
        QCOMPARE(dailyGame(games, day, {"A", "B", "C"})->id, GameId{2});
    }

    void theLadderKeepsTheBestGameWithDefaultOptions() {
        const LadderStep step{"A", Mode::SoloDefend, Strength::Easy};
        Options open = optionsOf(step, 4);
        open.visibility = Visibility::Open;
        const std::vector<GameSummary> games{finished(1, optionsOf(step, 1), {9, 2}),
                                             finished(2, optionsOf(step, 2), {5, 8}),
                                             finished(3, optionsOf(step, 3), {9, 10}), finished(4, open, {0, 20})};
        QCOMPARE(bestResult(games, step), (SoloResult{8, 5, true}));
        QCOMPARE(nextStep(games, {"A", "B"}, step.mode), (LadderStep{"B", step.mode, Strength::Easy}));
        QCOMPARE(nextStep(games, {"A"}, step.mode), (LadderStep{"A", step.mode, Strength::Normal}));
    }

    void aDefenderWhoKillsEveryMutantEarnsItsAchievements() {
        Table table({.mode = Mode::SoloDefend, .rounds = 5, .opponent = Strength::Hard});
        table.movesForComputer = true;
        for (int round = 1; round <= 5; ++round) {
            table.attack();
            QVERIFY(earnedIn(table).isEmpty());
            table.defend({fails(round, round)});
        }
        QCOMPARE(earnedIn(table),
                 QStringList({"own-kill", "every-test", "no-survivor", "defend-normal", "defend-hard"}));
    }

    void hintsAndMassClaimsEarnNothing() {
        Table table({.mode = Mode::SoloDefend, .rounds = 3});
        table.movesForComputer = true;
        table.script("attack hint:1");
        table.defend({fails(1, 1)});
        table.script("attack pass attack claim:2 claim:3 pass accept:2 prove:3");
        QVERIFY(table.state().isOver());
        QCOMPARE(earnedIn(table), QStringList());
    }

    void aBoundaryIsKnownByItsChange() {
        for (const auto& [mutant, isBoundary] :
             {std::pair{"a <= 18", true}, {"a < 19", true}, {"a > 18", false}, {"a < 50", false}}) {
            Table table({.mode = Mode::SoloDefend, .rounds = 1});
            table.movesForComputer = true;
            table.game = Game({{.source = "a < 18"}, table.state().options});
            table.play({MoveKind::Attack, mutant});
            table.defend({fails(1, 1)});
            QCOMPARE(earnedIn(table).contains("blind-boundary"), isBoundary);
        }
    }

    void starsCountTheBestRunAndNoRejectedText() {
        const Exercise puzzle{.hints = {"a", "b"}, .mutants = {{}, {}}};
        ProgressStore store;
        const auto starsAfter = [&](const std::vector<AttemptResult>& results) {
            for (const AttemptResult result : results)
                store.addAttempt("p/e", {{}, result, QDateTime::currentDateTime()}, puzzleVersion(puzzle));
            return starsOf(puzzle, store.summaries()["p/e"]);
        };
        using enum AttemptResult;
        QCOMPARE(starsAfter({Missed, Advanced}), 0);
        QCOMPARE(starsAfter({Solved}), 2);
        QCOMPARE(starsAfter({Rejected, Rejected, Advanced, Solved}), 3);
        QCOMPARE(store.summaries()["p/e"].attempts, 5);
        store.useHint("p/e", 2);
        QCOMPARE(starsAfter({}), 3);
        store.useHint("p/e", 2);
        QCOMPARE(starsAfter({}), 2);
    }
};

DUEL_TEST(ChallengesTest)

} // namespace duel::test

#include "challenges_test.moc"
