#include "engine/export/game_export.h"
#include "engine/game/view.h"
#include "engine/opponent/computer.h"
#include "engine/packs/play/compiled_exercise.h"
#include "tests/engine/packs/toll.h"
#include "tests/support/suite.h"

#include <QTest>

namespace duel::test {

class GivenCodeTest : public QObject {
    Q_OBJECT

    static Exercise match() {
        Exercise exercise = toll::exercise("match", ExerciseKind::Match,
                                           {toll::boundary(), {"dead.java", toll::with("return 5", "return 6")}});
        exercise.tests.push_back(
            {"lorries.java", testWith("for (int n = 3; n < 9; n++) assertEquals(10 * n, new Toll().fee(n));",
                                      "@Test void cap() { assertEquals(Toll.CAP, new Toll().fee(50)); }\n"
                                      "@Disabled @Test void later() { fail(); }\n")});
        return exercise;
    }

private slots:
    void givenMutantsAndTestsGainPointsForNoSide() {
        const TestFolder room;
        GameStore store(room.path());
        const Setup setup = CompiledExercise(match(), sharedWorker()).setup("tolls/match");
        Match game(store.create(setup), store, sharedWorker());
        QCOMPARE(game.state().setup(), setup);
        QCOMPARE(game.state().mutants[1].killer, TestId{1});
        QCOMPARE(game.state().mutants[0].points, 0);
        const auto scoreAfter = [&](MoveKind kind, const QString& source) {
            accepted(submit(game, {kind, source}));
            return QString("%1:%2").arg(game.state().score.attacker).arg(game.state().score.defender);
        };
        DUEL_VERIFY_HOLDS(summary(submit(game, {.kind = MoveKind::Claim, .mutant = MutantId{1}})),
                          "not-allowed: Mutant 1 came with");
        DUEL_VERIFY_HOLDS(summary(submit(game, {MoveKind::Attack, toll::boundary().source})), "duplicate");
        QCOMPARE(scoreAfter(MoveKind::Attack, toll::with("* 10", "* 11")), "0:0");
        QCOMPARE(game.state().tests[1].points, 2);
        QCOMPARE(scoreAfter(MoveKind::Defend, toll::feeTest(0, 5)), "0:0");
        QCOMPARE(game.state().mutants[0].points, 1);
        QCOMPARE(scoreAfter(MoveKind::Defend, toll::feeTest(2, 5)), "0:1");
        // The given test has the constant compiled in, and must be compiled again to pass.
        QCOMPARE(scoreAfter(MoveKind::Attack, toll::higherCap().source), "1:1");
        QCOMPARE(scoreAfter(MoveKind::Attack, toll::sameLimit().source), "6:1");
        QCOMPARE(store.load(game.id()).game.state(), game.state());
        QCOMPARE(store.list().front().exercise, "tolls/match");
        QCOMPARE(store.list().front().score, game.state().score);
    }

    void hiddenGivenCodeStaysOutOfViewsAndExports() {
        Game game(CompiledExercise(match(), sharedWorker()).setup("tolls/match"));
        const GameView defenders = viewFor(game.state(), Side::Defender);
        QVERIFY(defenders.mutants[0].source.isEmpty() && !defenders.mutants[1].source.isEmpty());
        QVERIFY(!defenders.tests[0].source.isEmpty() && defenders.assignment.explanation.isEmpty());
        QVERIFY(viewFor(game.state(), Side::Attacker).tests[0].source.isEmpty());

        const TestFolder room;
        QCOMPARE(exportGame(game.state(), room.path("running")).leftOut, 3);
        QVERIFY(!QFile::exists(room.path("running/mutants/1")));
        game.apply(game.moveFor(withPlayer({MoveKind::End}, game.state()), {}, {}));
        exportGame(game.state(), room.path("over"));
        DUEL_VERIFY_HOLDS(room.read("over/mutants/1/Toll.java"), "axles >= 2");
        DUEL_VERIFY_HOLDS(room.read("over/src/test/java/MyTest_T2.java"), "void cap()");
    }

    void fixedOptionsWinAndTheComputerClaimsNoGivenMutant() {
        Exercise exercise = toll::exercise("match", ExerciseKind::Match, {toll::sameLimit()});
        exercise.options = {
            .view = Visibility::Open, .side = Side::Attacker, .opponent = Strength::Easy, .coach = false};
        const TestFolder room;
        GameStore store(room.path());
        Match game(
            store.create(
                CompiledExercise(exercise, sharedWorker()).setup("tolls/match", {.mode = Mode::HotSeat, .rounds = 3})),
            store, sharedWorker());
        const Options options = game.state().options;
        QVERIFY(options.mode == Mode::SoloAttack && options.rounds == 3 && !options.allowsHints());
        accepted(submit(game, {MoveKind::Pass}));
        Computer(game, sharedWorker()).play([](const Move&) {});
        QCOMPARE(game.state().moves.back().request.kind, MoveKind::Defend);
    }
};

DUEL_TEST(GivenCodeTest)

} // namespace duel::test

#include "given_code_test.moc"
