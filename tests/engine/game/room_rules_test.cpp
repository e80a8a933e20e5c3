#include "engine/game/game.h"
#include "engine/game/rule_sets/rule_set.h"
#include "engine/game/scoring.h"
#include "engine/game/view.h"
#include "engine/game/wording.h"
#include "tests/support/suite.h"
#include "tests/support/test_folder.h"

#include <QTest>

namespace duel::test {

class RoomRulesTest : public QObject {
    Q_OBJECT

    static constexpr PlayerId ada{1}, bo{2}, cy{3}, di{4};

    /// Ada and Bo attack, and Cy and Di defend.
    static Game gameOf(const Options& options) {
        return Game({.options = options,
                     .players = {{ada, Side::Attacker, PlayerKind::Remote, "Ada"},
                                 {bo, Side::Attacker, PlayerKind::Remote, "Bo"},
                                 {cy, Side::Defender, PlayerKind::Remote, "Cy"},
                                 {di, Side::Defender, PlayerKind::Remote, "Di"}}});
    }

    /// Returns why it was refused.
    static QString play(Game& game, PlayerId player, MoveKind kind, int mutant = 0, std::optional<Outcome> met = {}) {
        const Request request{kind,
                              QString("text of %1").arg(number(player)),
                              {},
                              mutant > 0 ? std::optional(MutantId{mutant}) : std::nullopt,
                              player};
        if (const auto refusal = game.refusal(request))
            return refusal->message;
        Findings findings;
        if (met)
            findings.verdicts = {{MutantId{mutant}, game.state().nextTest(), *met, true, "failure"}};
        game.apply(game.moveFor(request, findings, {}));
        return {};
    }

    static void runOut(Game& game) { game.apply(game.moveFor({MoveKind::TimeUp}, {}, Millis(1000))); }

private slots:
    void eachSideMakesItsOwnMovesAndNobodyEndsTheGame() {
        Game game = gameOf({.mode = Mode::Teams});
        QCOMPARE(play(game, cy, MoveKind::Attack), "This move is the other side's.");
        QCOMPARE(play(game, ada, MoveKind::Defend), "This move is the other side's.");
        DUEL_VERIFY_HOLDS(play(game, ada, MoveKind::End), "only the teacher");
        DUEL_VERIFY_HOLDS(play(game, cy, MoveKind::Pass), "no turns");
        QCOMPARE(QStringList({play(game, cy, MoveKind::Defend), play(game, cy, MoveKind::Defend),
                              play(game, bo, MoveKind::Attack)})
                     .join(""),
                 "");
    }

    void anAttackerHasFewLiveMutants() {
        Game game = gameOf({.mode = Mode::Teams, .liveMutantLimit = 2});
        QCOMPARE(QStringList({play(game, ada, MoveKind::Attack), play(game, ada, MoveKind::Attack)}).join(""), "");
        DUEL_VERIFY_HOLDS(play(game, ada, MoveKind::Attack), "2 live mutant");
        QCOMPARE(QStringList({play(game, bo, MoveKind::Attack), play(game, cy, MoveKind::Defend, 1, Outcome::Failed),
                              play(game, ada, MoveKind::Attack)})
                     .join(""),
                 "");
    }

    void aClaimNeedsATestAndIsAnsweredByItsAuthorOrForOneWhoIsAway() {
        Game game = gameOf({.mode = Mode::Teams});
        play(game, ada, MoveKind::Attack);
        DUEL_VERIFY_HOLDS(play(game, di, MoveKind::Claim, 1), "needs a test that executes");
        QCOMPARE(
            QStringList({play(game, cy, MoveKind::Defend, 1, Outcome::Survived), play(game, di, MoveKind::Claim, 1)})
                .join(""),
            "");
        DUEL_VERIFY_HOLDS(play(game, ada, MoveKind::Attack), "Answer the claim");
        DUEL_VERIFY_HOLDS(play(game, bo, MoveKind::Accept, 1), "Ada planted mutant 1");
        std::vector<Player> players = game.state().players;
        players[0].away = true;
        game.setPlayers(players);
        QCOMPARE(play(game, bo, MoveKind::Accept, 1), "");
        QCOMPARE(game.state().score, (Score{0, 1}));
        QCOMPARE(Tally().catchUp(game.state()).of(di), (PlayerPoints{0, 0, 1}));
    }

    void openClaimsGetTheLastAnswer() {
        Game game = gameOf({.mode = Mode::Teams});
        for (const int mutant : {1, 2})
            QCOMPARE(QStringList({play(game, mutant == 1 ? ada : bo, MoveKind::Attack),
                                  play(game, cy, MoveKind::Defend, mutant, Outcome::Survived),
                                  play(game, cy, MoveKind::Claim, mutant)})
                         .join(""),
                     "");
        runOut(game);
        QCOMPARE(game.state().score, (Score{4, 0}));
        QCOMPARE(game.state().deadline, Millis(121'000));
        DUEL_VERIFY_HOLDS(play(game, cy, MoveKind::Defend), "Time is up");
        QCOMPARE(play(game, ada, MoveKind::Prove, 1), "");
        QCOMPARE(game.state().deadline, Millis(121'000));
        runOut(game);
        QVERIFY(game.state().isOver());
        QCOMPARE(game.state().score, (Score{3, 1}));
    }

    void theGameRaisesAClaimThatEarnsNobodyAPoint() {
        Game game = gameOf({.mode = Mode::Teams, .claimAfter = 2});
        play(game, ada, MoveKind::Attack);
        play(game, cy, MoveKind::Defend, 1, Outcome::Survived);
        QVERIFY(!teamRules().dueMove(game.state()));
        play(game, di, MoveKind::Defend, 1, Outcome::Survived);
        game.apply(game.moveFor(teamRules().dueMove(game.state()).value(), {}, {}));
        DUEL_VERIFY_HOLDS(describeMove(game.state(), 3), "the game claimed");
        QCOMPARE(play(game, ada, MoveKind::Accept, 1), "");
        QCOMPARE(game.state().score, Score());
    }

    void inAMeleeEverybodyDoesBothAndSeesOnlyTheirOwn() {
        Game game = gameOf({.mode = Mode::Melee});
        QCOMPARE(QStringList({play(game, cy, MoveKind::Attack), play(game, ada, MoveKind::Attack),
                              play(game, ada, MoveKind::Defend, 1, Outcome::Survived)})
                     .join(""),
                 "");
        QCOMPARE(play(game, cy, MoveKind::Claim, 1), "You cannot claim your own mutant.");
        DUEL_VERIFY_HOLDS(play(game, bo, MoveKind::Claim, 1), "needs a test");
        const auto texts = [&](PlayerId viewer) {
            const GameView view = viewOf(game.state(), viewer);
            return QStringList{view.mutants[0].source, view.mutants[1].source, view.tests[0].source,
                               view.moves[2].findings.verdicts[0].failure}
                .join('|');
        };
        QCOMPARE(texts(ada), "|text of 1|text of 1|failure");
        QCOMPARE(texts(bo), "|||");
        QCOMPARE(texts(cy), "text of 3|||");
        QCOMPARE(describeMove(viewOf(game.state(), cy), 0), "You planted mutant 1, and it is alive.");
        QCOMPARE(describeMove(viewOf(game.state(), ada), 0), "Cy planted mutant 1, and it is alive.");
        play(game, ada, MoveKind::Defend, 1, Outcome::Failed);
        runOut(game);
        QCOMPARE(Tally().catchUp(game.state()).of(ada), (PlayerPoints{1, 2, 0}));
        DUEL_VERIFY_HOLDS(describeResult(game.state()), "Ada won, with 3 point");
    }
};

DUEL_TEST(RoomRulesTest)

} // namespace duel::test

#include "room_rules_test.moc"
