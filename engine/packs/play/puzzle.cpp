#include "engine/packs/play/puzzle.h"

#include "engine/base/tr.h"
#include "engine/java/limits.h"
#include "engine/packs/play/puzzle_status.h"

#include <span>

namespace duel {
namespace {

/// Throws `InputError` if the exercise cannot be played as a puzzle.
Setup studentsSetup(const QString& id, const CompiledExercise& exercise, bool keepsSecrets = false) {
    if (!exercise.exercise().isPuzzle())
        throw InputError(Tr::tr("%1 is a match, not a puzzle.").arg(id));
    Setup setup = exercise.puzzleSetup(id);
    if (setup.options.mode != Mode::AttackerPuzzle && Game(setup).state().liveMutants() == 0)
        throw InputError(Tr::tr("%1 cannot be played: it has no mutant that its tests leave alive.").arg(id));
    setup.options.keepsSecrets = keepsSecrets;
    setup.options.answerWithheld = exercise.exercise().withholdsAnswer();
    if (setup.options.answerWithheld)
        setup.assignment.explanation.clear();
    return setup;
}

/// Submits the attempts that the puzzle took when they were made. Returns whether they end it.
bool replay(Match& puzzle, std::span<const Attempt> attempts, const std::stop_token& stop) {
    const GameState start = puzzle.state();
    for (const Attempt& attempt : attempts)
        if (attempt.endedPuzzle() ||
            (attempt.result != AttemptResult::Rejected && attempt.result != AttemptResult::Unproven))
            puzzle.submit(requestFor(attempt.submission, start), stop);
    return puzzle.state().isOver();
}

/// Attempts from before the student started again count too.
bool isSolvedBy(const QString& id, const CompiledExercise& exercise, const std::vector<Attempt>& attempts,
                Worker& worker, const std::stop_token& stop) {
    Match puzzle(studentsSetup(id, exercise), exercise.judge(worker));
    return replay(puzzle, attempts, stop);
}

} // namespace

Puzzle::Puzzle(const QString& id, const CompiledExercise& exercise, std::shared_ptr<ProgressStore> store,
               Worker& worker, const std::stop_token& stop, bool keepsSecrets)
    : LocalConnection(studentsSetup(id, exercise, keepsSecrets), exercise.judge(worker)), id_(id),
      version_(puzzleVersion(exercise.exercise())), store_(std::move(store)) {
    const ExerciseProgress stored = store_->load(id_);
    const int first = exercise.exercise().withholdsAnswer() ? 0 : stored.firstOnBoard;
    ExerciseProgress judged = stored;
    judged.version = version_;
    judged.solved = replay(match_, std::span(stored.attempts).subspan(first), stop);
    if (!judged.solved && first > 0)
        judged.solved =
            stored.version == version_ ? stored.solved : isSolvedBy(id, exercise, stored.attempts, worker, stop);
    if (judged != stored && (stored.solved || !stored.attempts.empty()))
        store_->setSolved(id_, judged);
}

Answer Puzzle::send(const Request& request, const std::stop_token& stop) {
    // A text that is cut short here is still too large when it is judged again.
    Submission kept = submissionOf(request);
    kept.source.truncate(maxSubmissionLength + 1);
    kept.witness.truncate(maxSubmissionLength + 1);
    const std::vector<Attempt> earlier = request.id.isEmpty() ? std::vector<Attempt>() : store_->load(id_).attempts;
    const bool repeats = !earlier.empty() && earlier.back().submission == kept;
    if (const GameState now = repeats ? match_.state() : GameState();
        !now.moves.empty() && now.moves.back().request.source == normalized(request.source))
        return now.moves.back();
    const auto keep = [&](const Answer& answer, const GameState& after) {
        if (!repeats || std::holds_alternative<Move>(answer))
            store_->addAttempt(id_, {kept, replyTo(answer, after).result, QDateTime::currentDateTime()}, version_);
    };
    Answer answer = match_.submit(request, stop, [&](const GameState& after) { keep(after.moves.back(), after); });
    if (const auto* rejection = std::get_if<Rejection>(&answer);
        rejection && rejection->reason != Reason::NotAllowed && rejection->reason != Reason::BadRequest)
        keep(answer, match_.state());
    return answer;
}

int judgeChangedPuzzles(const Pack& pack, ProgressStore& store, Worker& worker, const std::stop_token& stop) {
    std::map<QString, ProgressSummary> summaries = store.summaries();
    int judged = 0;
    for (const Exercise* exercise : pack.exercises()) {
        const QString id = pack.idOf(*exercise);
        if (!needsJudging(*exercise, summaries[id]))
            continue;
        ExerciseProgress progress = store.load(id);
        try {
            progress.solved =
                isSolvedBy(id, CompiledExercise(*exercise, worker, stop), progress.attempts, worker, stop);
        } catch (const InputError&) {
            continue; // Opening the puzzle says why.
        }
        progress.version = puzzleVersion(*exercise);
        store.setSolved(id, progress);
        ++judged;
    }
    return judged;
}

std::pair<Answer, GameState> judgeAlone(const CompiledExercise& exercise, const Submission& submission, Worker& worker,
                                        const std::stop_token& stop) {
    Match match(exercise.puzzleSetup(), exercise.judge(worker));
    const Answer answer = match.submit(requestFor(submission, match.state()), stop);
    return {answer, match.state()};
}

} // namespace duel
