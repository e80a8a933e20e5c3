#include "engine/java/test_template.h"
#include "engine/mutation/mutation.h"
#include "engine/packs/authoring/pack_check.h"
#include "engine/packs/format/pack_library.h"
#include "engine/packs/play/puzzle.h"
#include "engine/rules/editable_lines.h"
#include "tests/support/playground.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTest>

#include <numeric>

using namespace duel;
using namespace duel::test;

class CourseTest : public QObject {
    Q_OBJECT

    Pack course_;

    const Exercise& named(const QString& name) const {
        if (const Exercise* exercise = course_.find(name))
            return *exercise;
        throw std::runtime_error("The course has no " + name.toStdString());
    }

    const Exercise& current() const { return named(QTest::currentDataTag()); }

    void addRows(const std::function<bool(const Exercise&)>& wanted) const {
        QTest::addColumn<bool>("unused");
        for (const Exercise* exercise : course_.exercises())
            if (wanted(*exercise))
                QTest::newRow(qPrintable(exercise->name)) << true;
    }

    void addRows(ExerciseKind kind) const {
        addRows([kind](const Exercise& exercise) { return exercise.kind == kind; });
    }

    /// A student at one puzzle.
    struct Student {
        explicit Student(const Exercise& played)
            : exercise(played), puzzle("course/" + played.name, CompiledExercise(played, sharedWorker()),
                                       std::make_shared<ProgressStore>(), sharedWorker()) {}

        GameView view() const { return puzzle.view(PlayerId{1}); }

        PuzzleReply submit(const Submission& submission) {
            const Answer answer = puzzle.send(requestFor(submission, view()));
            return replyTo(answer, view());
        }

        /// Throws, with the puzzle's message, on any other result.
        void expect(AttemptResult result, const Submission& submission) {
            if (const PuzzleReply reply = submit(submission); reply.result != result)
                throw std::runtime_error(reply.message.toStdString());
        }

        /// The template, with these statements typed into it.
        Submission typed(const QString& statements = {}) const {
            TestTemplate blank = testTemplate(view().subject, view().options.testLimits);
            return {SubmissionKind::Test, blank.source.insert(blank.cursor, statements)};
        }

        /// Each must kill something new, and only the last may solve the puzzle.
        void sendSolutionTests() {
            const std::vector<JavaFile>& solutions = exercise.teacher.solutions;
            for (const JavaFile& file : solutions)
                expect(&file == &solutions.back() ? AttemptResult::Solved : AttemptResult::Advanced,
                       {SubmissionKind::Test, file.source});
        }

        const Exercise& exercise;
        Puzzle puzzle;
    };

    static QString statementToTypeIn(const Exercise& tutorial) {
        return QRegularExpression("`(assert[^`]*;)`").match(tutorial.task).captured(1);
    }

private slots:
    void initTestCase() { course_ = PackLibrary().find("course").pack; }

    void sixChaptersEachMixThePuzzlesAndEndWithTwoMatches() {
        QCOMPARE(std::ssize(course_.chapters), 6);
        QSet<QString> matchClasses;
        for (const Chapter& chapter : course_.chapters) {
            const std::vector<Exercise>& exercises = chapter.exercises;
            QVERIFY(std::ranges::is_partitioned(exercises, &Exercise::isPuzzle));
            QVERIFY(std::ranges::count_if(exercises, &Exercise::isPuzzle) >= 5);
            QCOMPARE(std::ranges::count(exercises, ExerciseKind::Match, &Exercise::kind), 2);
            for (const ExerciseKind kind : {ExerciseKind::Defender, ExerciseKind::Attacker})
                QVERIFY(std::ranges::count(exercises, kind, &Exercise::kind) > 0);
            for (const Exercise& match : std::span(exercises).last(2)) {
                const auto lines = match.classUnderTest.source.count('\n');
                QVERIFY2(lines >= 30 && lines <= 150, qPrintable(match.name));
                matchClasses << match.classUnderTest.name;
            }
        }
        QCOMPARE(matchClasses.size(), 12);
    }

    void everyExerciseIsSound_data() {
        addRows([](const Exercise&) { return true; });
    }

    void everyExerciseIsSound() {
        const Exercise& exercise = current();
        const ExerciseCheck check = checkExercise(exercise, sharedWorker());
        QCOMPARE(describe(check.problems), "");
        QCOMPARE(describe(check.remarks), "");
        QVERIFY(!exercise.explanation.isEmpty());
        QVERIFY(!exercise.isPuzzle() || exercise.hints.size() >= 2);
    }

    void noFileIsLeftOutOfThePack() {
        const PackReading reading = readPack(DUEL_SOURCE_DIR "/exercises/packs/course");
        QCOMPARE(describe(reading.remarks), "");
        QVERIFY(reading.pack == course_);
    }

    void theTutorialGoesAsItsStepsSay() {
        const std::vector<Exercise>& first = course_.chapters.front().exercises;
        Student defence(first.at(0));
        defence.expect(AttemptResult::Solved, defence.typed(statementToTypeIn(first[0])));

        Student attack(first.at(1));
        const QString& suitcase = first[1].classUnderTest.source;
        attack.expect(AttemptResult::Missed, {SubmissionKind::Mutant, replaced(suitcase, "days * 2", "days - 2")});
        attack.expect(AttemptResult::Solved, {SubmissionKind::Mutant, replaced(suitcase, "days * 2", "days + 2")});

        Student claim(first.at(2));
        QVERIFY(!statementToTypeIn(first[2]).isEmpty());
        claim.expect(AttemptResult::Missed, claim.typed(statementToTypeIn(first[2])));
        claim.expect(AttemptResult::Solved, {SubmissionKind::Equivalent});
    }

    void aDefenderPuzzleTakesItsSolutionsAndNoEmptyTest_data() { addRows(ExerciseKind::Defender); }

    void aDefenderPuzzleTakesItsSolutionsAndNoEmptyTest() {
        Student student(current());
        QVERIFY(std::ranges::all_of(student.view().mutants, &Mutant::isLive));
        student.expect(AttemptResult::Missed, student.typed());
        student.sendSolutionTests();
        QVERIFY(student.view().isOver());
    }

    void anEquivalencePuzzleTakesOnlyTheRightAnswer_data() { addRows(ExerciseKind::Equivalence); }

    void anEquivalencePuzzleTakesOnlyTheRightAnswer() {
        Student student(current());
        student.expect(AttemptResult::Missed, student.typed());
        student.expect(current().equivalent ? AttemptResult::Solved : AttemptResult::Missed,
                       {SubmissionKind::Equivalent});
        student.sendSolutionTests();
        QVERIFY(student.view().isOver());
    }

    void anAttackerPuzzleTakesItsSolutionWithoutAWitness_data() { addRows(ExerciseKind::Attacker); }

    void anAttackerPuzzleTakesItsSolutionWithoutAWitness() {
        Student student(current());
        student.expect(AttemptResult::Rejected, {SubmissionKind::Mutant, current().classUnderTest.source});
        for (const JavaFile& file : current().teacher.solutions)
            if (!isTest(file))
                student.expect(AttemptResult::Solved, {SubmissionKind::Mutant, file.source});
        QVERIFY(student.view().isOver());
    }

    void mostBlindAttacksAreKilled_data() { addRows(ExerciseKind::Attacker); }

    void mostBlindAttacksAreKilled() {
        const CompiledExercise puzzle(current(), sharedWorker());
        const JudgeContext context = puzzle.context(sharedWorker());
        const SyntaxTree& tree = context.subject.tree();
        int killed = 0;
        int survived = 0;
        for (const Mutation& mutation : mutationsOf(tree)) {
            const QString source = mutated(tree, mutation);
            if (checkEditableLines(tree.source(), source, current().editableLines.value_or(LineSpan{})))
                continue;
            const auto admitted = admitMutant(context, source, withFixed({}, current().options).rules);
            if (const auto* mutant = std::get_if<CompiledMutant>(&admitted))
                ++(puzzle.killerOf(context, *mutant) ? killed : survived);
        }
        QVERIFY2(killed > 2 * survived, qPrintable(QString("%1 killed, %2 survived").arg(killed).arg(survived)));
    }

    void oneSuiteHasFullCoverageAndKillsNothing() {
        const CompiledExercise puzzle(named("all-green"), sharedWorker());
        const Probes& probes = puzzle.context(sharedWorker()).subject.probes();
        std::vector<int> everyProbe(probes.count());
        std::iota(everyProbe.begin(), everyProbe.end(), 0);
        const Lines everyLine = probes.linesOf(everyProbe);
        std::set<int> covered;
        for (const CompiledTest& test : puzzle.tests())
            covered.insert(test.lines.begin(), test.lines.end());
        QCOMPARE(Lines(covered.begin(), covered.end()), everyLine);
        QCOMPARE(Game(puzzle.puzzleSetup()).state().liveMutants(), std::ssize(puzzle.mutants()));
    }

    void oneSurvivorOnlyDeletesCodeThatWasNotNeeded() {
        const Exercise& exercise = named("sandcastle");
        QVERIFY(exercise.kind == ExerciseKind::Equivalence && exercise.equivalent);
        QCOMPARE(exercise.mutants.at(0).source,
                 replaced(exercise.classUnderTest.source,
                          "        if (floors <= 0) {\n            return 0;\n        }\n", ""));
    }
};

DUEL_TEST(CourseTest)

#include "course_test.moc"
