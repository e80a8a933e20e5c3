#include "engine/packs/play/puzzle.h"

#include "engine/base/tr.h"
#include "engine/game/view.h"
#include "engine/java/limits.h"

#include <span>

namespace duel {
namespace {

int liveMutantsOn(const GameState& board) {
    return static_cast<int>(std::ranges::count_if(board.mutants, &Mutant::isLive));
}

QString goalOf(const Exercise& exercise, const GameState& board) {
    if (board.isOver())
        return Tr::tr("Solved.");
    if (exercise.kind == ExerciseKind::Defender)
        return Tr::tr("Write tests that kill every mutant: %n live mutant(s) to go.", nullptr, liveMutantsOn(board));
    if (exercise.kind == ExerciseKind::Equivalence)
        return Tr::tr("Say that the mutant is equivalent, or prove with a test that it is not.");
    const std::optional<LineSpan>& lines = exercise.editableLines;
    if (!lines)
        return Tr::tr("Plant a bug that the tests miss.");
    return lines->first == lines->last
               ? Tr::tr("Plant a bug that the tests miss, in line %1.").arg(lines->first)
               : Tr::tr("Plant a bug that the tests miss, in lines %1 to %2.").arg(lines->first).arg(lines->last);
}

} // namespace

Puzzle::Puzzle(QString id, Exercise exercise, ProgressStore& store, Worker& worker, const std::stop_token& stop)
    : id_(std::move(id)), store_(store), worker_(worker), compiled_(std::move(exercise), worker, stop),
      progress_(store.load(id_)) {
    const ExerciseKind kind = compiled_.exercise().kind;
    if (kind == ExerciseKind::Match)
        throw InputError(Tr::tr("%1 is a match, not a puzzle.").arg(id_));
    if (kind != ExerciseKind::Attacker && liveMutantsOn(startingBoard(compiled_)) == 0)
        throw InputError(Tr::tr("%1 cannot be played: it has no mutant that its tests leave alive.").arg(id_));
    std::vector<Submission> submissions;
    for (const Attempt& attempt : std::span(progress_.attempts).subspan(progress_.firstOnBoard))
        if (attempt.result != AttemptResult::Rejected && attempt.result != AttemptResult::Unproven)
            submissions.push_back(attempt.submission);
    board_ = rejudge(compiled_, submissions, worker, stop).board;
    // An update may have taken away the last live mutant, and a board that is over takes no further attempt.
    if (board_.isOver() && !progress_.solved) {
        store_.markSolved(id_);
        progress_.solved = true;
    }
}

PuzzleView Puzzle::view() const {
    const std::scoped_lock lock(access_);
    const Exercise& all = exercise();
    PuzzleView view{.board = viewOf(board_, all.kind == ExerciseKind::Attacker ? Side::Attacker : Side::Defender),
                    .goal = goalOf(all, board_),
                    .hints = all.hints.mid(0, progress_.hintsUsed),
                    .attempts = static_cast<int>(progress_.attempts.size()),
                    .solved = progress_.solved,
                    .explanation = progress_.solved ? all.explanation : QString()};
    view.hintsLeft = static_cast<int>(all.hints.size() - view.hints.size());
    if (all.kind == ExerciseKind::Equivalence)
        view.board.mutants = board_.mutants;
    return view;
}

std::variant<Trial, Rejection> Puzzle::tryOut(const Submission& submission, const std::stop_token& stop) {
    return trySubmission(compiled_, submission, worker_, stop);
}

PuzzleReply Puzzle::submit(const Submission& submission, const std::stop_token& stop) {
    const std::scoped_lock lock(moving_);
    GameState board = board_;
    PuzzleReply reply = judgeSubmission(compiled_, board, submission, worker_, stop);
    if (reply.rejection && reply.rejection->reason == Reason::NotAllowed)
        return reply;
    // What is cut short is still too large when it is judged again.
    const Submission kept{submission.kind, submission.source.left(maxSubmissionLength + 1),
                          submission.witness.left(maxSubmissionLength + 1)};
    store_.addAttempt(id_, {kept, reply.result, QDateTime::currentDateTime()});
    show(std::move(board));
    return reply;
}

std::optional<QString> Puzzle::nextHint() {
    const std::scoped_lock lock(moving_);
    const QStringList& hints = exercise().hints;
    if (progress_.hintsUsed >= hints.size())
        return std::nullopt;
    const qsizetype used = store_.useHint(id_, static_cast<int>(hints.size()));
    show(board_);
    return hints.at(std::min(used, hints.size()) - 1);
}

void Puzzle::show(GameState board) {
    ExerciseProgress progress = store_.load(id_);
    const std::scoped_lock lock(access_);
    board_ = std::move(board);
    progress_ = std::move(progress);
}

} // namespace duel
