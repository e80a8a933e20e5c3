#include "engine/packs/play/puzzle.h"

#include "engine/base/tr.h"
#include "engine/java/limits.h"

#include <span>

namespace duel {

Puzzle::Puzzle(const QString& id, const CompiledExercise& exercise, std::shared_ptr<ProgressStore> store,
               Worker& worker, const std::stop_token& stop)
    : LocalConnection(exercise.puzzleSetup(id), exercise.judge(worker)), id_(id), store_(std::move(store)) {
    if (!exercise.exercise().isPuzzle())
        throw InputError(Tr::tr("%1 is a match, not a puzzle.").arg(id));
    const GameState start = match_.state();
    if (start.options.mode != Mode::AttackerPuzzle && start.liveMutants() == 0)
        throw InputError(Tr::tr("%1 cannot be played: it has no mutant that its tests leave alive.").arg(id_));

    const ExerciseProgress progress = store_->load(id_);
    for (const Attempt& attempt : std::span(progress.attempts).subspan(progress.firstOnBoard))
        if (attempt.result != AttemptResult::Rejected && attempt.result != AttemptResult::Unproven)
            match_.submit(requestFor(attempt.submission, start), stop);
    // An update may have taken away the last live mutant, and a puzzle that is over takes no further attempt.
    if (match_.state().isOver() && !progress.solved)
        store_->markSolved(id_);
}

Answer Puzzle::send(const Request& request, const std::stop_token& stop) {
    // A text that is cut short here is still too large when it is judged again.
    Submission kept = submissionOf(request);
    kept.source.truncate(maxSubmissionLength + 1);
    kept.witness.truncate(maxSubmissionLength + 1);
    const auto keep = [&](const Answer& answer, const GameState& after) {
        store_->addAttempt(id_, {kept, replyTo(answer, after).result, QDateTime::currentDateTime()});
    };
    Answer answer = match_.submit(request, stop, [&](const GameState& after) { keep(after.moves.back(), after); });
    if (const auto* rejection = std::get_if<Rejection>(&answer);
        rejection && rejection->reason != Reason::NotAllowed && rejection->reason != Reason::BadRequest)
        keep(answer, match_.state());
    return answer;
}

std::pair<Answer, GameState> judgeAlone(const CompiledExercise& exercise, const Submission& submission, Worker& worker,
                                        const std::stop_token& stop) {
    Match match(exercise.puzzleSetup(), exercise.judge(worker));
    const Answer answer = match.submit(requestFor(submission, match.state()), stop);
    return {answer, match.state()};
}

} // namespace duel
