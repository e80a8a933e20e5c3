#include "engine/packs/authoring/pack_check.h"

#include "engine/base/tr.h"
#include "engine/game/option_limits.h"
#include "engine/mutation/mutation.h"
#include "engine/packs/authoring/without_assertions.h"
#include "engine/packs/format/layout.h"
#include "engine/packs/play/given_code.h"
#include "engine/packs/play/puzzle.h"
#include "engine/referee/referee.h"
#include "engine/rules/editable_lines.h"

namespace duel {
namespace {

/// The line of the class at which a mutant's change starts.
int firstLineOf(const CompiledMutant& mutant) {
    return mutant.lines.empty() ? 1 : mutant.lines.front();
}

/// One exercise whose class and given code compile, and what is found in the rest of it.
class Inspection {
public:
    Inspection(const CompiledExercise& compiled, Worker& worker, const std::stop_token& stop)
        : compiled_(compiled), exercise_(compiled.exercise()), context_(compiled.context(worker, stop)),
          options_(withFixed({}, exercise_.options)), board_(Game(compiled.setup({})).state()) {}

    ExerciseCheck run() {
        admitSolutionTests();
        checkShape();
        for (std::size_t index = 0; index < exercise_.mutants.size(); ++index)
            checkGivenMutant(exercise_.mutants[index], compiled_.mutants()[index], board_.mutants[index].killer);
        for (const JavaFile& file : exercise_.teacher.hiddenMutants)
            checkHiddenMutant(file);
        if (exercise_.kind == ExerciseKind::Attacker)
            checkAttack();
        else if (exercise_.isPuzzle())
            for (const Solution& solution : solutions_)
                if (!solution.kills)
                    problem(solution.file, 1,
                            Tr::tr("This solution kills no mutant that the given tests leave alive."));
        if (exercise_.lacksAnswer())
            remark(layout::manifestOf(exercise_), 1,
                   Tr::tr("This puzzle lacks its answer, as in a student edition, so it cannot be checked or graded. "
                          "If the pack is your own, add \"equivalent = true\" or \"equivalent = false\"."));
        else if (found_.problems.empty())
            checkGradable();
        return found_;
    }

private:
    using FileFolder = layout::FileFolder;

    struct Solution {
        QString file;
        CompiledTest test;
        bool kills = false;
    };

    QString pathOf(FileFolder fileFolder, const JavaFile& file) const {
        return layout::pathOf(exercise_, fileFolder, file.name);
    }
    QString classPath() const { return layout::pathOf(exercise_, exercise_.classUnderTest); }
    void problem(const QString& file, int line, const QString& message) {
        found_.problems.push_back({file, line, message, exercise_.name});
    }
    void remark(const QString& file, int line, const QString& message) {
        found_.remarks.push_back({file, line, message, exercise_.name});
    }
    void reject(const QString& file, const Rejection& rejection) {
        std::ranges::copy(problemsOf(rejection, file, exercise_.name), std::back_inserter(found_.problems));
    }

    bool isSolutionMutant(const JavaFile& file) const {
        return exercise_.kind == ExerciseKind::Attacker && !isTest(file);
    }

    void admitSolutionTests() {
        for (const JavaFile& file : exercise_.teacher.solutions) {
            if (isSolutionMutant(file))
                continue;
            if (auto test = admitTest(context_, file.source, options_.testLimits))
                solutions_.push_back({pathOf(FileFolder::Solutions, file), test.take()});
            else
                reject(pathOf(FileFolder::Solutions, file), test.rejection());
        }
    }

    /// The first of the solutions that kill a mutant, or null.
    const Solution* solutionFor(const CompiledMutant& mutant) {
        const Solution* first = nullptr;
        for (Solution& solution : solutions_) {
            if ((first && solution.kills) || !kills(outcomeOf(context_, mutant, solution.test)))
                continue;
            solution.kills = true;
            first = first ? first : &solution;
        }
        return first;
    }

    bool refereeKills(const CompiledMutant& mutant, int effort) const {
        return findKillingTest(context_, mutant, {.effort = effort, .limits = options_.testLimits}).found.has_value();
    }

    void checkShape() {
        const QString manifest = layout::manifestOf(exercise_);
        if (exercise_.task.trimmed().isEmpty())
            remark(layout::taskOf(exercise_), 1, Tr::tr("The task is empty."));
        if (const int java = context_.subject.subject().java; !exercise_.options.java && java > oldestJava)
            remark(manifest, 1,
                   Tr::tr("The class needs Java %1. Add \"java = %1\", so that a student with an older JDK is told "
                          "which one to install.")
                       .arg(java));
        if (exercise_.kind == ExerciseKind::Equivalence && board_.mutants.size() != 1)
            problem(manifest, 1,
                    Tr::tr("An equivalence puzzle needs exactly one file in its mutants folder, and this has %1.")
                        .arg(board_.mutants.size()));
        if (exercise_.kind == ExerciseKind::Defender && std::ranges::none_of(board_.mutants, &Mutant::isLive))
            problem(manifest, 1,
                    Tr::tr("There is nothing to kill: a defender puzzle needs a file in its mutants folder that the "
                           "given tests leave alive."));
    }

    void checkGradable() {
        const MarkingScheme scheme(compiled_, context_.worker, context_.stop);
        if (scheme.column().outOf == 0)
            problem(layout::manifestOf(exercise_), 1,
                    Tr::tr("This exercise would be graded on no mutants. Add one to teacher/mutants that a test within "
                           "the rules can kill, and that the given tests leave alive."));
        else if (exercise_.kind != ExerciseKind::Equivalence && !scheme.mutants().empty())
            checkAssertionsAreNeeded(scheme);
    }

    /// Remarks on an exercise in which tests with no assertions earn more than a third of the mark.
    void checkAssertionsAreNeeded(const MarkingScheme& scheme) {
        const QStringList names = killedWithoutAssertions(scheme, context_);
        const auto counted = std::ssize(scheme.mutants());
        if (3 * names.size() <= counted)
            return;
        const int percent = qRound(100.0 * static_cast<double>(names.size()) / static_cast<double>(counted));
        const bool areGenerated = exercise_.mutants.empty() && exercise_.teacher.hiddenMutants.empty();
        remark(layout::manifestOf(exercise_), 1,
               Tr::tr("Tests with no assertions would earn %1% of the mark, for %2 of %3 mutants. These throw or never "
                      "end, so calling the class is enough to kill them: %4.")
                       .arg(QString::number(percent), QString::number(names.size()), QString::number(counted),
                            names.join(", ")) +
                   ' ' +
                   (areGenerated ? Tr::tr("They are generated, as the match has no mutants. Add hidden mutants that "
                                          "give a wrong result, and it is graded on those instead.")
                                 : Tr::tr("Remove some of them, or add mutants that give a wrong result.")));
    }

    void checkGivenMutant(const JavaFile& file, const CompiledMutant& mutant, std::optional<TestId> killer) {
        const QString path = pathOf(FileFolder::Mutants, file);
        const int line = firstLineOf(mutant);
        const bool marked = exercise_.teacher.equivalent.contains(file.name);
        const bool isJudged = exercise_.kind == ExerciseKind::Equivalence;
        const bool mustDie =
            isJudged ? !exercise_.equivalent && !exercise_.lacksAnswer() : exercise_.kind == ExerciseKind::Defender;
        if (marked && mustDie) {
            problem(
                path, line,
                Tr::tr("This mutant is marked equivalent, but students must kill it to solve the puzzle. Remove the "
                       "mutant or the mark."));
        } else if (marked || (isJudged && exercise_.equivalent)) {
            checkEquivalent(path, mutant);
        } else if (killer && isJudged) {
            problem(path, line,
                    Tr::tr("The given test %1 kills this mutant, which leaves nothing to judge.")
                        .arg(exercise_.tests.at(number(*killer) - 1).name));
        } else if (!killer && mustDie && !solutionFor(mutant)) {
            if (const Proof proof = proofFor(mutant); proof.holds)
                problem(path, line,
                        Tr::tr("Students must kill this mutant, but it is equivalent. %1").arg(proof.reason));
            else if (!refereeKills(mutant, 3 * fullEffort))
                problem(
                    path, line,
                    Tr::tr("No solution kills this mutant, and the referee finds no test within the rules that "
                           "does. Add one to teacher/solutions or, if the mutant is equivalent, change the puzzle."));
            else if (!exercise_.teacher.solutions.empty())
                remark(path, line,
                       Tr::tr("None of your solutions kills this mutant, but a test of the referee's does."));
        }
    }

    Proof proofFor(const CompiledMutant& mutant) const {
        Prover prover = proverFor(context_.subject);
        return proveEquivalent(context_, mutant.source, prover);
    }

    void checkEquivalent(const QString& path, const CompiledMutant& mutant) {
        const QString claim = Tr::tr("This mutant is marked equivalent, but %1 kills it.");
        if (const auto killer = compiled_.killerOf(context_, mutant))
            return problem(path, firstLineOf(mutant),
                           claim.arg(pathOf(FileFolder::Tests, exercise_.tests.at(number(*killer) - 1))));
        if (const Solution* solution = solutionFor(mutant))
            return problem(path, firstLineOf(mutant), claim.arg(solution->file));
        if (const Decision decision = referee(context_, mutant.source); decision.ruling == Ruling::Different)
            problem(path, firstLineOf(mutant),
                    Tr::tr("This mutant is marked equivalent, but the referee kills it with this test:") + '\n' +
                        decision.test.trimmed());
    }

    void checkHiddenMutant(const JavaFile& file) {
        const QString path = pathOf(FileFolder::HiddenMutants, file);
        const auto mutant = admitGivenMutant(context_, file.source);
        if (!mutant)
            return reject(path, mutant.rejection());
        if (exercise_.teacher.equivalent.contains(file.name))
            checkEquivalent(path, *mutant);
        else if (!solutionFor(*mutant) && !compiled_.killerOf(context_, *mutant) &&
                 !refereeKills(*mutant, fullEffort) && !context_.subject.isNondeterministic() &&
                 !proofFor(*mutant).holds)
            remark(path, firstLineOf(*mutant),
                   Tr::tr("No test is known to kill this hidden mutant. If it is equivalent, mark it so, or it will "
                          "count against every student."));
    }

    void checkAttack() {
        const QString& source = exercise_.classUnderTest.source;
        const int lastLine = LineMap(source).lineAt(static_cast<int>(source.size()) - 1);
        const LineSpan editable = exercise_.editableLines.value_or(LineSpan{1, lastLine});
        if (editable.last > lastLine)
            return problem(
                classPath(), lastLine,
                Tr::tr("The class ends here, but \"editable-lines\" goes up to line %1.").arg(editable.last));
        bool hasSolution = false;
        for (const JavaFile& file : exercise_.teacher.solutions) {
            if (isSolutionMutant(file)) {
                hasSolution = true;
                checkSolutionMutant(file);
            }
        }
        if (!hasSolution && !operatorsSolve(editable))
            problem(classPath(), editable.first,
                    Tr::tr("No generated mutant of lines %1 to %2 obeys the rules, survives the given tests and can be "
                           "killed. Add one that does to teacher/solutions, or weaken the tests.")
                        .arg(editable.first)
                        .arg(editable.last));
    }

    void checkSolutionMutant(const JavaFile& file) {
        const QString path = pathOf(FileFolder::Solutions, file);
        const auto mutant = admitMutant(context_, file.source, std::nullopt);
        if (!mutant)
            return reject(path, mutant.rejection());
        const Solution* witness = solutionFor(*mutant);
        const auto [answer, board] =
            judgeAlone(compiled_, {SubmissionKind::Mutant, file.source, witness ? witness->test.source : ""},
                       context_.worker, context_.stop);
        const auto* rejection = std::get_if<Rejection>(&answer);
        if (rejection && rejection->reason != Reason::NotKillable)
            reject(path, *rejection);
        else if (!rejection && board.mutants.back().killer)
            problem(path, firstLineOf(*mutant),
                    Tr::tr("This is no solution: the given test %1 kills it.")
                        .arg(exercise_.tests.at(number(board.mutants.back().killer.value()) - 1).name));
        else if (!board.isOver())
            problem(
                path, firstLineOf(*mutant),
                Tr::tr("This counts as a solution only if it can be killed, and the referee finds no test that does. "
                       "If there is one, add it to teacher/solutions."));
    }

    bool operatorsSolve(LineSpan editable) const {
        constexpr std::size_t mostSearchedInFull = 10;
        const SyntaxTree& tree = context_.subject.tree();
        std::vector<CompiledMutant> stubborn;
        for (const Mutation& mutation : mutationsOf(tree)) {
            const QString source = mutated(tree, mutation);
            if (checkEditableLines(tree.source(), source, editable))
                continue;
            const auto mutant = admitMutant(context_, source, options_.rules);
            if (!mutant || std::ranges::count(compiled_.mutants(), mutant->code, &CompiledMutant::code) > 0 ||
                compiled_.killerOf(context_, *mutant))
                continue;
            if (refereeKills(*mutant, fullEffort / 16))
                return true;
            if (stubborn.size() < mostSearchedInFull)
                stubborn.push_back(*mutant);
        }
        return std::ranges::any_of(stubborn,
                                   [&](const CompiledMutant& each) { return refereeKills(each, fullEffort); });
    }

    const CompiledExercise& compiled_;
    const Exercise& exercise_;
    JudgeContext context_;
    Options options_;
    GameState board_;
    std::vector<Solution> solutions_;
    ExerciseCheck found_;
};

} // namespace

ExerciseCheck checkExercise(const Exercise& exercise, Worker& worker, const std::stop_token& stop) {
    try {
        const CompiledExercise compiled(exercise, worker, stop);
        return Inspection(compiled, worker, stop).run();
    } catch (const UnplayableExercise& error) {
        return {error.problems()};
    }
}

PackReading checkPack(const QString& folder, Worker& worker, const OnPackProgress& onProgress,
                      const std::stop_token& stop) {
    PackReading reading = readPack(folder);
    const std::vector<const Exercise*> exercises = reading.pack.exercises();
    if (exercises.empty() && reading.problems.empty())
        reading.problems.push_back({layout::manifest, 1, Tr::tr("No chapter lists an exercise.")});
    int done = 0;
    for (const Exercise* exercise : exercises) {
        if (onProgress)
            onProgress(done++, static_cast<int>(exercises.size()), exercise->name);
        if (std::ranges::count(reading.problems, exercise->name, &PackProblem::exercise) > 0)
            continue;
        const ExerciseCheck check = checkExercise(*exercise, worker, stop);
        std::ranges::copy(check.problems, std::back_inserter(reading.problems));
        std::ranges::copy(check.remarks, std::back_inserter(reading.remarks));
    }
    return reading;
}

} // namespace duel
