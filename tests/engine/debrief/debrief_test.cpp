#include "engine/debrief/commentary.h"
#include "engine/debrief/debrief_html.h"
#include "engine/debrief/next_game.h"
#include "engine/debrief/replay.h"
#include "tests/engine/game/table.h"
#include "tests/support/playground.h"
#include "tests/support/suite.h"
#include "tests/support/test_folder.h"

#include <QTest>

namespace duel {
namespace {

constexpr auto kiosk = "public class Kiosk {\n"
                       "    private int sold;\n"
                       "    public int fare(int age) { // <script>alert(1)</script>\n"
                       "        sold += 1;\n"
                       "        if (age < 18)\n"
                       "            return 2;\n"
                       "        return 5;\n"
                       "    }\n"
                       "    public int sold() { return sold; }\n"
                       "    public int rebate(int price) {\n"
                       "        return price / 10;\n"
                       "    }\n"
                       "}\n";

} // namespace

class DebriefTest : public QObject {
    Q_OBJECT

    QString rowOf(int mutant) const {
        QStringList marks;
        for (const Verdict& verdict : review_.of(MutantId{mutant})->verdicts)
            marks << nameOf(markOf(review_.game, verdict));
        return marks.join(' ');
    }

    GameReview review_;

private slots:
    void initTestCase() {
        test::Playground game(Subject{.source = kiosk}, {.rules = RuleLevel::Relaxed}, test::sharedWorker(),
                              {{"<img src=x>"}});
        for (const auto& [from, to] : {std::pair("return 2", "return 3"),
                                       {"return 5", "return 6"},
                                       {"price / 10", "price / 11"},
                                       {"age < 18", "age <= 18"},
                                       {"sold += 1", "sold += 2"},
                                       {"age < 18", "age <= 17"},
                                       {"return 5", "return Integer.sum(5, 0)"}})
            test::accepted(game.attack(from, to));
        test::accepted(game.defend("assertEquals(2, new Kiosk().fare(7));"));
        test::accepted(game.defend("assertEquals(5, new Kiosk().fare(40));"));
        test::accepted(game.defend("assertEquals(7, new Kiosk().fare(7) + new Kiosk().fare(40));"));
        test::accepted(test::submit(game.match(), {.kind = MoveKind::Claim, .mutant = MutantId{4}}));
        test::accepted(test::submit(game.match(), {MoveKind::End}));
        review_ = reviewOf(game.match().state(), test::sharedWorker());
    }

    void theMatrixAlsoRunsTestsOnMutantsThatWereDead() {
        QCOMPARE(rowOf(1), "scored not-reached kills");
        QCOMPARE(rowOf(2), "not-reached scored kills");
        QCOMPARE(rowOf(4), "survived survived survived");
        QCOMPARE(review_.suite->tests, std::vector{TestId{3}});
    }

    void eachSurvivorHasItsCause() {
        QCOMPARE(causeOfSurvival(review_, MutantId{1}), "");
        QCOMPARE(causeOfSurvival(review_, MutantId{3}), "Never reached");
        QCOMPARE(causeOfSurvival(review_, MutantId{4}), "Reached, but state not changed");
        QCOMPARE(causeOfSurvival(review_, MutantId{5}), "Changed, but not checked");
        QCOMPARE(causeOfSurvival(review_, MutantId{6}), "Behaves like the class");
    }

    void survivorsAndAcceptedClaimsAreRuledOn() {
        QStringList rulings;
        for (const auto& [mutant, decision] : review_.decisions)
            rulings << QString("%1 %2").arg(number(mutant)).arg(rulingName(decision.ruling));
        QCOMPARE(rulings.join(", "), "3 killable, 4 killable, 5 killable, 6 proved equivalent, 7 undecided");
        DUEL_VERIFY_HOLDS(describeDecision(review_.game.mutant(MutantId{4}), *review_.decisionOn(MutantId{4})),
                          "though the claim was accepted");
    }

    void theHuntIsWonWithTheRefereesTests() {
        const test::TestFolder room;
        GameStore store(room.path());
        Match survivorsGame(store.create(gameOnSurvivorsOf(review_)), store, test::sharedWorker());
        QCOMPARE(survivorsGame.state().mutants.size(), 3U);
        QCOMPARE(survivorsGame.state().tests.size(), 3U);
        for (const MutantId survivors : killableSurvivorsOf(review_))
            test::accepted(test::submit(survivorsGame, {MoveKind::Defend, review_.decisionOn(survivors)->test}));
        QVERIFY(std::ranges::none_of(survivorsGame.state().mutants, &Mutant::isLive));
    }

    void thePageStandsAloneAndKeepsTextAsText() {
        const QString html = debriefHtml(review_).toString();
        for (const char* part : {"<svg", "class=\"scored\"", "proved equivalent", "Changed, but not checked",
                                 "has 1 of the 3 tests: 3", "&lt;img src=x&gt;", "&lt;script&gt;", "id=\"move-12\""})
            DUEL_VERIFY_HOLDS(html, part);
        for (const char* part : {"<script", "<img", "http:", "https:"})
            QVERIFY2(!html.contains(part), part);
    }

    void thePageReplacesOnlyAnEarlierOne() {
        const test::TestFolder room;
        writeDebrief(review_, room.path("a.html"));
        writeDebrief(review_, room.path("a.html"));
        QCOMPARE(room.read("a.html"), debriefHtml(review_).toUtf8());
        DUEL_VERIFY_REFUSED(writeDebrief(review_, room.write("Kiosk.java", kiosk)), "not an earlier debrief");
        QCOMPARE(room.read("Kiosk.java"), kiosk);
        // How the pages of earlier releases begin.
        writeDebrief(review_, room.write("old.html", "<style>/* Mutant Duel debrief */\n:root {"));
        DUEL_VERIFY_HOLDS(room.read("old.html"), "<svg");
    }

    void aRunningGameHasNoDebrief() {
        DUEL_VERIFY_REFUSED(reviewOf(test::Table().state(), test::sharedWorker()), "not over yet");
    }

    void theReplayPassesThroughEveryStateOfTheGame() {
        test::Table table({.mode = Mode::HotSeat, .rounds = 2});
        std::vector<GameState> states{table.state()};
        const auto keep = [&] { states.push_back(table.state()); };
        table.attack();
        keep();
        table.pass();
        keep();
        table.attack();
        keep();
        table.defend({test::fails(1, 1), test::fails(2, 1)});
        keep();
        const std::vector<Score> scores = scoresOf(table.state());
        QCOMPARE(scores.size(), states.size());
        for (std::size_t moves = 0; moves < states.size(); ++moves) {
            QVERIFY(stateAfter(table.state(), moves) == states[moves]);
            QCOMPARE(scores[moves], states[moves].score);
        }
        QCOMPARE(turningPointOf(table.state()), std::optional<std::size_t>(4));
    }

    void onlyAWinOverTheComputerLeadsToTheNextStrength() {
        GameState game = Game({.options = {.mode = Mode::SoloDefend, .opponent = Strength::Easy}}).state();
        game.winner = Side::Defender;
        QCOMPARE(stepUpFrom(game)->options.opponent, Strength::Normal);
        QCOMPARE(stepUpFrom(game)->options.mode, Mode::SoloDefend);
        QCOMPARE(rematchOf(game.setup()).options.mode, Mode::SoloAttack);
        game.winner = Side::Attacker;
        QVERIFY(!stepUpFrom(game));
        game.winner = Side::Defender;
        game.options.opponent = Strength::Hard;
        QVERIFY(!stepUpFrom(game));
    }
};

DUEL_TEST(DebriefTest)

} // namespace duel

#include "debrief_test.moc"
