#include "engine/packs/authoring/authoring.h"
#include "engine/packs/authoring/kill_matrix.h"
#include "engine/packs/authoring/pack_check.h"
#include "tests/engine/packs/toll.h"
#include "tests/support/suite.h"

#include <QTest>

namespace duel::test {

class PackCheckTest : public QObject {
    Q_OBJECT

    static QString problemsWith(Exercise exercise, const std::function<void(Exercise&)>& change) {
        change(exercise);
        return describe(checkExercise(exercise, sharedWorker()).problems);
    }

private slots:
    void anExerciseThatWouldBeGradedOnNoMutantsFails() {
        Exercise match = toll::exercise("match", ExerciseKind::Match, {});
        QVERIFY(checkExercise(match, sharedWorker(), {}).problems.empty());
        match.teacher.hiddenMutants = {toll::sameLimit()};
        DUEL_VERIFY_HOLDS(describe(checkExercise(match, sharedWorker(), {}).problems), "graded on no mutants");
        const Exercise random{
            .name = "dice",
            .kind = ExerciseKind::Match,
            .task = "Roll.",
            .classUnderTest = {"Die.java", "class Die { void roll() { double d = Math.random() * 6; } }"}};
        DUEL_VERIFY_HOLDS(describe(checkExercise(random, sharedWorker(), {}).problems), "graded on no mutants");
    }

    void soundPuzzlesPassWithoutSolutions() {
        const TestFolder room;
        createPack(room.path(), toll::packOf({toll::defender(), toll::attacker(), toll::judgement(false),
                                              *starterPack("x").exercises().front()}));
        QStringList steps;
        const PackReading reading =
            checkPack(room.path(), sharedWorker(), [&](int, int, const QString& what) { steps << what; });
        QCOMPARE(describe(reading.problems) + describe(reading.remarks), "");
        QCOMPARE(steps.join(' '), "defend attack different full-lift");
    }

    void codeThatDoesNotWorkIsNamedByFileAndLine() {
        const auto with = [](const std::function<void(Exercise&)>& change) {
            return problemsWith(toll::defender(), change);
        };
        DUEL_VERIFY_HOLDS(with([](Exercise& each) { each.classUnderTest.source = toll::with("return 5", "return x"); }),
                          "exercises/defend/Toll.java:8: This does not compile");
        DUEL_VERIFY_HOLDS(with([](Exercise& each) {
                              each.helpers = {{"Gate.java", "class Gate {\nint x = ;\n}", true}};
                          }),
                          "classes/Gate.java:2: This does not compile");
        DUEL_VERIFY_HOLDS(with([](Exercise& each) { each.mutants[1].source = toll::with("paid +=", "payed +="); }),
                          "mutants/refund.java:11: This does not compile");
        DUEL_VERIFY_HOLDS(with([](Exercise& each) { each.mutants[1].source = "class Other {}"; }),
                          "refund.java:1: This is no mutant of Toll");
        DUEL_VERIFY_HOLDS(with([](Exercise& each) { each.mutants[1].source = toll::source(); }),
                          "refund.java:1: This changes nothing");
        DUEL_VERIFY_HOLDS(
            with([](Exercise& each) { each.tests[0].source = testWith("", "@Test void wrong() { fail(); }"); }),
            "tests/car.java:5: A test must pass on the class, and wrong does not.");
        DUEL_VERIFY_HOLDS(with([](Exercise& each) {
                              each.teacher.solutions = {{"loop.java", testWith("for (;;) {}")}};
                          }),
                          "teacher/solutions/loop.java:3: A test has no loops");
        DUEL_VERIFY_HOLDS(with([](Exercise& each) {
                              each.teacher.hiddenMutants = {{"h.java", toll::with("5;", "5")}};
                          }),
                          "teacher/mutants/h.java:8: This does not compile");
    }

    void aPuzzleWithoutASolutionIsAProblem() {
        DUEL_VERIFY_HOLDS(problemsWith(toll::defender(), [](Exercise& each) { each.mutants = {toll::sameLimit()}; }),
                          "mutants/same-limit.java:5: Students must kill this mutant, but it is equivalent.");
        DUEL_VERIFY_HOLDS(problemsWith(toll::defender(),
                                       [](Exercise& each) {
                                           each.mutants = {{"sum.java", toll::with("5;", "Integer.sum(5, 0);")}};
                                       }),
                          "mutants/sum.java:8: No solution kills this mutant");
        DUEL_VERIFY_HOLDS(problemsWith(toll::defender(), [](Exercise& each) { each.mutants.clear(); }),
                          "There is nothing to kill");
        DUEL_VERIFY_HOLDS(problemsWith(toll::attacker(),
                                       [](Exercise& each) {
                                           each.editableLines = {8, 8};
                                       }),
                          "Toll.java:8: No generated mutant of lines 8 to 8");
        DUEL_VERIFY_HOLDS(
            problemsWith(toll::attacker(), [](Exercise& each) { each.teacher.solutions = {toll::refund()}; }),
            "solutions/refund.java:11: Only lines 5 to 8");
        DUEL_VERIFY_HOLDS(problemsWith(toll::attacker(),
                                       [](Exercise& each) {
                                           each.editableLines = {5, 80};
                                       }),
                          "goes up to line 80");
    }

    void aWrongMarkIsRefutedWithATest() {
        const QString problem = problemsWith(toll::judgement(false), [](Exercise& each) { each.equivalent = true; });
        DUEL_VERIFY_HOLDS(problem,
                          "mutants/boundary.java:5: This mutant is marked equivalent, but the referee kills it");
        DUEL_VERIFY_HOLDS(problem, "fee(2)");
    }

    void theCheckOfAStudentEditionDoesNotTellAWithheldAnswer() {
        const auto said = [](bool equivalent) {
            const ExerciseCheck check = checkExercise(withoutAnswer(toll::withheld(equivalent)), sharedWorker());
            return QString(describe(check.problems) + '|' + describe(check.remarks));
        };
        DUEL_VERIFY_HOLDS(said(true), "|exercises/exam/exercise.toml:1: This puzzle lacks its answer");
        QCOMPARE(said(false), said(true));
        DUEL_VERIFY_HOLDS(problemsWith(toll::withheld(true), [](Exercise& each) { each.equivalent = false; }),
                          "but it is equivalent");
    }

    void aMarkThatNeedsNoAssertionsIsRemarkedOn() {
        Exercise exercise = toll::defender();
        exercise.teacher.hiddenMutants = {
            {"throws.java", toll::with("axles * 10", "axles / 0")},
            {"loops.java", toll::with("paid += fee(axles);", "while (axles != 7919) paid++;")},
            toll::sameLimit()};
        const auto remarks = [&] { return describe(checkExercise(exercise, sharedWorker()).remarks); };
        DUEL_VERIFY_HOLDS(remarks(), "would earn 50% of the mark, for 2 of 4 mutants");
        DUEL_VERIFY_HOLDS(remarks(), "kill them: throws.java, loops.java. Remove");

        // The solution makes this mutant throw only after an assertion that fails on the mutant.
        exercise.mutants = {
            {"rare.java",
             toll::with("return 5;", "return 6 / (Integer.toString(axles * 7).equals(\"-14\") ? 0 : 1);")}};
        exercise.tests.clear();
        exercise.teacher = {
            {{"two.java", testWith("assertEquals(5, new Toll().fee(1)); assertEquals(5, new Toll().fee(-2));")}}};
        DUEL_VERIFY_HOLDS(remarks(), "would earn 100% of the mark");
    }

    void theMatrixSaysWhatEachMutantIsWorth() {
        Exercise exercise = toll::defender();
        exercise.mutants.push_back({"dead.java", toll::with("return 5", "return 6")});
        exercise.mutants.push_back({"twin.java", toll::with("axles > 2", "axles > 1")});
        exercise.teacher = {{}, {{"broken.java", "class"}, toll::sameLimit()}, {"same-limit.java"}};
        const KillMatrix matrix = killMatrixOf(exercise, sharedWorker());
        QStringList worths;
        for (const MatrixMutant& row : matrix.mutants) {
            worths << nameOf(row.worth);
            QCOMPARE(row.cells.size(), matrix.tests.size());
        }
        QCOMPARE(worths.join(' '), "useful useful trivial redundant broken equivalent");
        QCOMPARE(matrix.mutants[0].cells[0], MatrixCell::Survived);
        QCOMPARE(matrix.mutants[1].cells[0], MatrixCell::NotReached);
    }

    void anAuthorGoesFromAFileToACheckedExercise() {
        const TestFolder room;
        room.write("Toll.java", toll::source().toUtf8());
        Exercise exercise = exerciseOn(room.path("Toll.java"), ExerciseKind::Defender, {}, sharedWorker());
        QCOMPARE(exercise.name, "toll");
        const std::vector<OfferedMutant> offers = generateMutants(exercise, sharedWorker(), 5);
        QVERIFY(offers.size() >= 4 && offers.size() <= 5 && offers.front().lines < offers.back().lines);

        exercise.mutants = {toll::boundary()};
        room.write("tool/1/Toll.java", toll::boundary().source.toUtf8());
        room.write("tool/2/Toll.java", toll::refund().source.toUtf8().replace("\n", "\r\n"));
        room.write("tool/3/Toll.java", toll::with("5;", "5").toUtf8());
        const MutantIntake intake = takeInMutants(room.path("tool"), exercise, sharedWorker());
        QCOMPARE(intake.mutants.size(), 1U);
        QCOMPARE(intake.mutants[0].file, (JavaFile{"2.java", toll::refund().source}));
        DUEL_VERIFY_HOLDS(describe(intake.leftOut),
                          "1/Toll.java:1: This repeats the mutant boundary.java.\n3/Toll.java:8: ");
        exercise.mutants.push_back(intake.mutants[0].file);
        QCOMPARE(describe(checkExercise(exercise, sharedWorker()).problems), "");
    }
};

DUEL_TEST(PackCheckTest)

} // namespace duel::test

#include "pack_check_test.moc"
