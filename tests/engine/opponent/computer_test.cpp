#include "engine/game/view.h"
#include "engine/opponent/computer.h"
#include "engine/opponent/solo_setup.h"
#include "tests/support/playground.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace duel;
using namespace duel::test;

class ComputerTest : public QObject {
    Q_OBJECT

    const QString source = "class C {\n"
                           "    private int paid;\n"
                           "    int fare(int age) {\n"
                           "        paid++;\n"
                           "        if (age < 18)\n"
                           "            return 2;\n"
                           "        return age < 0 ? 0 : 5;\n"
                           "    }\n"
                           "    int paid() { return paid; }\n"
                           "}\n";
    Worker thinker;

    static Request askingFor(MutantId mutant) { return {MoveKind::Hint, {}, {}, mutant, PlayerId{2}}; }

    static void ignore(const Move& /*move*/) {}

    /// The computer's moves against a person who only passes. It is a new computer each turn if `forgetful`.
    std::vector<Request> movesAgainstPasses(const Options& options, bool forgetful) {
        Playground game(source, options);
        std::optional<Computer> computer;
        std::vector<Request> requests;
        while (!game.match().state().isOver()) {
            if (forgetful || !computer)
                computer.emplace(game.match(), thinker);
            computer->play([&](const Move& move) { requests.push_back(move.request); });
            if (!game.match().state().isOver())
                accepted(submit(game.match(), {MoveKind::Pass}));
        }
        return requests;
    }

private slots:
    void aSeedGivesTheSameGameAndNoMoveRepeats_data() {
        QTest::addColumn<Mode>("mode");
        QTest::addColumn<Strength>("strength");
        for (const Mode mode : {Mode::SoloDefend, Mode::SoloAttack})
            for (const Strength strength : {Strength::Easy, Strength::Normal, Strength::Hard})
                QTest::newRow(qPrintable(nameOf(mode) + ' ' + nameOf(strength))) << mode << strength;
    }

    void aSeedGivesTheSameGameAndNoMoveRepeats() {
        QFETCH(Mode, mode);
        QFETCH(Strength, strength);
        const Options options{.mode = mode, .rules = RuleLevel::Strict, .rounds = 2, .seed = 3, .opponent = strength};
        const std::vector<Request> moves = movesAgainstPasses(options, false);
        QCOMPARE(moves.size(), 2);
        QCOMPARE(moves[0].kind, mode == Mode::SoloDefend ? MoveKind::Attack : MoveKind::Defend);
        QVERIFY(moves[0].source != moves[1].source);
        QVERIFY(movesAgainstPasses(options, true) == moves);
    }

    void itProvesItsMutantWhenClaimedAndShowsTheProofToNobodyBefore() {
        Playground game(source, {.mode = Mode::SoloDefend, .visibility = Visibility::Open, .rounds = 1});
        Computer computer(game.match(), thinker);
        QVERIFY(summary(submit(game.match(), {MoveKind::Pass})).contains("computer's turn"));
        computer.play(ignore);
        QVERIFY(viewFor(game.match().state(), Side::Defender).mutants.at(0).witness.isEmpty());
        accepted(submit(game.match(), {.kind = MoveKind::Claim, .mutant = MutantId{1}}));
        accepted(submit(game.match(), {MoveKind::Pass}));
        computer.play(ignore);
        QCOMPARE(game.match().state().mutants.at(0).state, MutantState::Proved);
    }

    void itBluffsNowAndThenAndGivesInWhenClaimed() {
        const auto bluffsOf = [&](const Options& options) {
            Playground game(source, options);
            Computer computer(game.match(), thinker);
            for (computer.play(ignore); !game.match().state().isOver(); computer.play(ignore)) {
                if (const Mutant last = game.match().state().mutants.back(); last.isLive() && last.witness.isEmpty())
                    accepted(submit(game.match(), {.kind = MoveKind::Claim, .mutant = last.id}));
                accepted(submit(game.match(), {MoveKind::Pass}));
            }
            const GameState end = game.match().state();
            return std::pair(std::ranges::count(end.mutants, QString(), &Mutant::witness),
                             std::ranges::count(end.mutants, MutantState::Equivalent, &Mutant::state));
        };
        Options options{.mode = Mode::SoloDefend, .rounds = 16, .seed = 1};
        const auto [bluffs, givenUp] = bluffsOf(options);
        QVERIFY(bluffs > 0 && bluffs < 6);
        QCOMPARE(givenUp, bluffs);
        options.witnessRequired = true;
        QCOMPARE(bluffsOf(options).first, 0);
    }

    void theLastHintOnAnEquivalentMutantIsTheProof() {
        Playground game(source);
        Computer coach(game.match(), thinker);
        accepted(game.attack("< 0", "<= 0"));
        QString hint;
        for (int step = 0; step < 4; ++step)
            hint = accepted(coach.hint(askingFor(MutantId{1}))).request.source;
        QVERIFY2(hint.endsWith("only when age is 0, which it never is at line 7."), qPrintable(hint));
    }

    void hardKillsWhatItCanAndClaimsTheRest() {
        Playground game(source, {.mode = Mode::SoloAttack, .opponent = Strength::Hard});
        Computer computer(game.match(), thinker);
        for (const auto& [from, to] : {std::pair("< 18", "<= 18"), std::pair("< 0", "<= 0")}) {
            accepted(game.attack(from, to));
            computer.play(ignore);
        }
        QCOMPARE(game.match().state().mutants.at(0).state, MutantState::Killed);
        QCOMPARE(game.match().state().mutants.at(1).state, MutantState::Claimed);
    }

    /// Two games that differ only in what is hidden from the computer.
    void easyAndNormalKnowOnlyWhatTheirSideMaySee() {
        for (const Strength strength : {Strength::Easy, Strength::Normal}) {
            std::vector<Request> replies;
            for (const char* to : {"<= 18", "< 1800"}) {
                Playground game(source, {.mode = Mode::SoloAttack, .opponent = strength});
                accepted(game.attack("< 18", to));
                Computer(game.match(), thinker).play([&](const Move& move) { replies.push_back(move.request); });
            }
            QCOMPARE(replies.size(), 2);
            QCOMPARE(replies[0].source, replies[1].source);
        }
    }

    void withNothingToDoItPassesAndTheSetUpSaysWhy() {
        const QString closed = "class C { private C() { } private int f(int n) { return n + 1; } }";
        for (const Mode mode : {Mode::SoloDefend, Mode::SoloAttack}) {
            Playground game(closed, {.mode = mode});
            submit(game.match(), {MoveKind::Pass});
            Computer(game.match(), thinker).play(ignore);
            QCOMPARE(game.match().state().moves.back().request.kind, MoveKind::Pass);
            QVERIFY(!game.match().state().isComputersTurn());
        }
        const auto remarks = [&](const QString& text) { return remarksOn({.source = text}, thinker).join(' '); };
        QVERIFY(remarks(closed).contains("no method, constructor or field"));
        QVERIFY(remarks("class C { long f() { return System.nanoTime(); } }").contains("depends on the clock"));
        QVERIFY(remarks("class C { double f() { return Math.random(); } }").contains("depends on randomness"));
        QCOMPARE(remarks("class C { int f(java.util.Random dice) { return dice.nextInt(); } }"), "");
    }

    void thePersonResignsEvenInTheComputersTurn() {
        Playground game(source, {.mode = Mode::SoloDefend});
        accepted(submit(game.match(), {MoveKind::End}));
        QCOMPARE(game.match().state().winner, Side::Attacker);
    }

    void hintsComeInStepsAndAreKept() {
        Playground game(source);
        Computer coach(game.match(), thinker);
        accepted(game.attack("< 18", "<=18"));
        const auto hint = [&] { return accepted(coach.hint(askingFor(MutantId{1}))).request.source; };
        QVERIFY(hint().contains("oundary"));
        QVERIFY(hint().startsWith("No test reaches the change at line 5"));
        QVERIFY(hint().endsWith("C c = new C();\nc.fare(18);"));
        const QString test = hint().section("\n\n", 1);
        QVERIFY(summary(coach.hint(askingFor(MutantId{1}))).contains("no more hints"));
        QCOMPARE(killedBy(accepted(submit(game.match(), {MoveKind::Defend, test}))).size(), 1);
        const GameState stored = game.store().load(game.match().id()).game.state();
        QCOMPARE(stored.hintsOn(MutantId{1}, Side::Defender).size(), 4);
        QCOMPARE(viewFor(stored, Side::Attacker).hintsOn(MutantId{1}, Side::Defender).join(""), "");
    }

    void theSecondHintSaysWhyTheTestsMiss() {
        Playground game(source);
        Computer coach(game.match(), thinker);
        accepted(game.defend("assertEquals(2, new C().fare(5));"));
        const auto reason = [&](const char* from, const char* to) {
            const MutantId mutant = accepted(game.attack(from, to)).request.mutant.value();
            accepted(coach.hint(askingFor(mutant)));
            return accepted(coach.hint(askingFor(mutant))).request.source;
        };
        QVERIFY(reason(": 5", ": 6").startsWith("No test reaches"));
        QVERIFY(reason("< 18", "<= 18").contains("ends in the same state"));
        QVERIFY(reason("paid++", "paid--").contains("nothing asserts it"));
    }

    void hotSeatHasHintsOnlyIfTheGameSaysSo() {
        for (const bool allowed : {false, true}) {
            Playground game(source, {.mode = Mode::HotSeat, .hotSeatHints = allowed});
            accepted(game.attack("< 18", "<= 18"));
            QCOMPARE(summary(Computer(game.match(), thinker).hint(askingFor(MutantId{1}))) == "accepted", allowed);
            QCOMPARE(game.match().state().phase, Phase::Defend);
        }
    }

    void addedMutantsOutliveTheTestsSoFar() {
        Playground game(source);
        accepted(game.defend("assertEquals(2, new C().fare(5));"));
        QCOMPARE(Computer(game.match(), thinker).addMutants(4), 4);
        QCOMPARE(std::ranges::count(game.match().state().mutants, MutantState::Alive, &Mutant::state), 4);
    }
};

DUEL_TEST(ComputerTest)
#include "computer_test.moc"
