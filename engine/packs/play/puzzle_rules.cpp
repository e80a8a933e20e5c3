#include "engine/packs/play/puzzle_rules.h"

#include "engine/base/tr.h"
#include "engine/game/game.h"
#include "engine/referee/referee.h"
#include "engine/rules/editable_lines.h"

namespace duel {
namespace {

Options optionsOfPuzzle(const CompiledExercise& puzzle) {
    return withFixed({}, puzzle.exercise().options);
}

PuzzleReply rejectedReply(const Rejection& rejection) {
    return {AttemptResult::Rejected, rejection.message, rejection};
}

/// Normalizes the texts, and refuses what needs no Java to refuse.
std::optional<Rejection> receive(const CompiledExercise& puzzle, Submission& submission) {
    const ExerciseKind kind = puzzle.exercise().kind;
    if (kind == ExerciseKind::Match)
        return Rejection{Reason::NotAllowed, Tr::tr("This exercise is a match, not a puzzle.")};
    if (kind == ExerciseKind::Defender && submission.kind != SubmissionKind::Test)
        return Rejection{Reason::NotAllowed, Tr::tr("This puzzle takes tests.")};
    if (kind == ExerciseKind::Attacker && submission.kind != SubmissionKind::Mutant)
        return Rejection{Reason::NotAllowed, Tr::tr("This puzzle takes mutants.")};
    if (kind == ExerciseKind::Equivalence && submission.kind == SubmissionKind::Mutant)
        return Rejection{Reason::NotAllowed,
                         Tr::tr("This puzzle takes a test, or the judgement that its mutant is equivalent.")};
    submission.source = normalized(submission.source);
    submission.witness = submission.witness.trimmed().isEmpty() ? QString() : normalized(submission.witness);
    return checkSize({.source = submission.source, .witness = submission.witness});
}

std::variant<CompiledMutant, Rejection> admitPuzzleMutant(const CompiledExercise& puzzle, const JudgeContext& context,
                                                          const Submission& submission) {
    const Exercise& exercise = puzzle.exercise();
    if (exercise.editableLines)
        if (auto rejection =
                checkEditableLines(exercise.classUnderTest.source, submission.source, *exercise.editableLines))
            return *rejection;
    const Options options = optionsOfPuzzle(puzzle);
    auto admitted = admitMutant(context, submission.source, options.rules);
    const auto* mutant = std::get_if<CompiledMutant>(&admitted);
    if (mutant && std::ranges::count(puzzle.mutants(), mutant->code, &CompiledMutant::code) > 0)
        return Rejection{Reason::Duplicate, Tr::tr("This repeats one of the given mutants. Make another change.")};
    if (mutant && !submission.witness.isEmpty())
        if (auto rejection = checkWitness(context, submission.witness, *mutant, options.testLimits))
            return *rejection;
    return admitted;
}

PuzzleReply judgePuzzleMutant(const CompiledExercise& puzzle, const JudgeContext& context, GameState& board,
                              const Submission& submission) {
    const auto admitted = admitPuzzleMutant(puzzle, context, submission);
    if (const auto* rejection = std::get_if<Rejection>(&admitted))
        return rejectedReply(*rejection);
    const auto& compiled = std::get<CompiledMutant>(admitted);
    Mutant mutant{.id = board.nextMutant(),
                  .source = submission.source,
                  .witness = submission.witness,
                  .lines = compiled.lines,
                  .killer = puzzle.killerOf(context, compiled)};
    PuzzleReply reply{AttemptResult::Solved, Tr::tr("Solved: your mutant survives the tests, and it can be killed.")};
    if (mutant.killer) {
        mutant.state = MutantState::Killed;
        board.tests.at(number(*mutant.killer) - 1).kills.push_back(mutant.id);
        reply = {AttemptResult::Missed,
                 Tr::tr("Test %1 kills your mutant. Look for something that the tests do not check.")
                     .arg(number(*mutant.killer)),
                 {},
                 {mutant.id}};
    } else if (mutant.witness.isEmpty()) {
        const Decision decision = referee(context, mutant.source, 0);
        if (decision.ruling == Ruling::Undecided)
            return {AttemptResult::Unproven,
                    Tr::tr("Your mutant survives the tests, but it counts only if it can be killed, and the referee "
                           "found no test that kills it. Send it again with a test of your own that does, or make "
                           "another change.")};
        mutant.witness = decision.test;
        if (decision.ruling == Ruling::Equivalent) {
            mutant.state = MutantState::Equivalent;
            reply = {AttemptResult::Missed,
                     Tr::tr("Your mutant survives only because it is equivalent: no test could kill it. %1")
                         .arg(decision.reason)};
        }
    }
    board.mutants.push_back(mutant);
    return reply;
}

QString whyNothingDied(const std::vector<const CompiledMutant*>& live, const CompiledTest& test) {
    const auto reached = [&](const CompiledMutant* mutant) { return mayMeet(test, *mutant); };
    return std::ranges::any_of(live, reached)
               ? Tr::tr("Your test runs code that a mutant changes, but it passes on the mutant too. Try other values, "
                        "or assert something else.")
               : Tr::tr("Your test kills nothing: it never reaches the code that a live mutant changes.");
}

PuzzleReply judgePuzzleTest(const CompiledExercise& puzzle, const JudgeContext& context, GameState& board,
                            const QString& source) {
    const auto admitted = admitTest(context, source, optionsOfPuzzle(puzzle).testLimits);
    if (const auto* rejection = std::get_if<Rejection>(&admitted))
        return rejectedReply(*rejection);
    const auto& compiled = std::get<CompiledTest>(admitted);
    Test test{.id = board.nextTest(), .source = source, .lines = compiled.lines};
    std::vector<Mutant*> met;
    std::vector<const CompiledMutant*> programs;
    for (Mutant& mutant : board.mutants) {
        if (mutant.isLive()) {
            met.push_back(&mutant);
            programs.push_back(&puzzle.mutants().at(number(mutant.id) - 1));
        }
    }
    const std::vector<Outcome> outcomes = outcomesOf(context, programs, compiled);
    std::vector<const CompiledMutant*> live;
    for (std::size_t index = 0; index < met.size(); ++index) {
        if (outcomes[index] == Outcome::Flaky)
            return rejectedReply(flakyRejection());
        if (kills(outcomes[index])) {
            met[index]->state = MutantState::Killed;
            met[index]->killer = test.id;
            test.kills.push_back(met[index]->id);
        } else {
            live.push_back(programs[index]);
        }
    }
    board.tests.push_back(test);
    if (test.kills.empty() && puzzle.exercise().kind == ExerciseKind::Equivalence)
        return {
            AttemptResult::Missed,
            Tr::tr(
                "The mutant passes your test too. Try another test or, if none could kill it, say that it is equivalent.")};
    if (test.kills.empty())
        return {AttemptResult::Missed, whyNothingDied(live, compiled)};
    if (!live.empty())
        return {AttemptResult::Advanced,
                Tr::tr("Your test kills %n mutant(s), with %1 to go.", nullptr, static_cast<int>(test.kills.size()))
                    .arg(live.size()),
                {},
                test.kills};
    return {AttemptResult::Solved,
            puzzle.exercise().kind == ExerciseKind::Equivalence
                ? Tr::tr("Solved: your test kills the mutant, which proves that it is not equivalent.")
                : Tr::tr("Solved: every mutant is dead."),
            {},
            test.kills};
}

PuzzleReply judgeEquivalence(const CompiledExercise& puzzle, GameState& board) {
    if (!puzzle.exercise().equivalent)
        return {AttemptResult::Missed, Tr::tr("This mutant is not equivalent. Prove it with a test that kills it.")};
    for (Mutant& mutant : board.mutants)
        mutant.state = MutantState::Equivalent;
    return {AttemptResult::Solved, Tr::tr("Solved: the mutant is equivalent, so no test can kill it.")};
}

} // namespace

GameState startingBoard(const CompiledExercise& puzzle) {
    Setup setup = puzzle.setup({});
    // These are the puzzle's to hand out, one at a time.
    setup.assignment.hints.clear();
    return Game(std::move(setup)).state();
}

PuzzleReply judgeSubmission(const CompiledExercise& puzzle, GameState& board, Submission submission, Worker& worker,
                            const std::stop_token& stop) {
    if (board.isOver())
        return rejectedReply({Reason::NotAllowed, Tr::tr("The puzzle is solved. Start again to play it once more.")});
    if (const auto rejection = receive(puzzle, submission))
        return rejectedReply(*rejection);
    const JudgeContext context = puzzle.context(worker, stop);
    GameState next = board;
    PuzzleReply reply =
        submission.kind == SubmissionKind::Test     ? judgePuzzleTest(puzzle, context, next, submission.source)
        : submission.kind == SubmissionKind::Mutant ? judgePuzzleMutant(puzzle, context, next, submission)
                                                    : judgeEquivalence(puzzle, next);
    if (reply.result == AttemptResult::Solved) {
        next.phase = Phase::Over;
        next.ending = Ending::Ended;
    }
    board = std::move(next);
    return reply;
}

std::variant<Trial, Rejection> trySubmission(const CompiledExercise& puzzle, Submission submission, Worker& worker,
                                             const std::stop_token& stop) {
    if (const auto rejection = receive(puzzle, submission))
        return *rejection;
    const JudgeContext context = puzzle.context(worker, stop);
    if (submission.kind == SubmissionKind::Equivalent)
        return Trial{};
    if (submission.kind == SubmissionKind::Mutant) {
        const auto admitted = admitPuzzleMutant(puzzle, context, submission);
        if (const auto* mutant = std::get_if<CompiledMutant>(&admitted))
            return Trial{mutant->lines};
        return std::get<Rejection>(admitted);
    }
    const auto admitted = admitTest(context, submission.source, optionsOfPuzzle(puzzle).testLimits);
    if (const auto* test = std::get_if<CompiledTest>(&admitted))
        return Trial{test->lines, test->assertions, test->calls, test->output};
    return std::get<Rejection>(admitted);
}

Rejudged rejudge(const CompiledExercise& puzzle, const std::vector<Submission>& submissions, Worker& worker,
                 const std::stop_token& stop) {
    Rejudged result{startingBoard(puzzle)};
    for (const Submission& submission : submissions)
        if (!result.solved())
            result.replies.push_back(judgeSubmission(puzzle, result.board, submission, worker, stop));
    return result;
}

} // namespace duel
