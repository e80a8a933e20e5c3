#pragma once

#include "engine/game/state.h"

#include <QDateTime>

#include <vector>

namespace duel {

/// A defender puzzle takes tests and an attacker puzzle mutants. An equivalence puzzle takes a test, which is to prove
/// the mutant different, or the judgement that it is equivalent.
enum class SubmissionKind { Test, Mutant, Equivalent };

struct Submission {
    SubmissionKind kind = SubmissionKind::Test;
    QString source{};
    QString witness{}; ///< With a mutant, a test that kills it. It is needed only where the referee finds none.

    bool operator==(const Submission&) const = default;
};

enum class AttemptResult {
    Rejected, ///< It does not compile, or breaks a rule.
    Missed,   ///< The test kills nothing new, the mutant is killed or equivalent, or the judgement is wrong.
    /// The mutant survives, but is not known to be killable, and may be sent again with a witness. Or the judgement
    /// "equivalent" was not checked, because the puzzle's answer is withheld.
    Unproven,
    Advanced, ///< The test kills some of the live mutants.
    Solved,
};

/// One press of Submit. Try is no attempt.
struct Attempt {
    Submission submission{};
    AttemptResult result = AttemptResult::Rejected;
    QDateTime time{};

    /// A text that does not compile or breaks a rule is kept, but costs nothing.
    bool counts() const { return result != AttemptResult::Rejected; }
    bool endedPuzzle() const {
        return result == AttemptResult::Solved ||
               (result == AttemptResult::Unproven && submission.kind == SubmissionKind::Equivalent);
    }
    bool operator==(const Attempt&) const = default;
};

/// A student's record of one exercise. A match has only hints here: its moves are a game in the `GameStore`, whose
/// `GameSummary::exercise` is the exercise's id.
struct ExerciseProgress {
    std::vector<Attempt> attempts{}; ///< All that were ever made, in order.
    int firstOnBoard = 0;            ///< The index of the first attempt since the student last started again.
    int hintsUsed = 0;
    bool solved = false; ///< Or answered, if the answer is withheld. Starting again does not change it.
    QString version{};   ///< Of the puzzle for which `solved` holds. Empty if that is not known.

    bool operator==(const ExerciseProgress&) const = default;
};

/// The move that a submission asks for in a puzzle, and the reverse.
Request requestFor(const Submission& submission, const GameRecord& puzzle);
Submission submissionOf(const Request& request);

/// What came of a request in a puzzle.
struct PuzzleReply {
    AttemptResult result = AttemptResult::Rejected;
    QString message{}; ///< Plain text for the student. It tells nothing that is hidden.
};

/// The puzzle is as the answer left it.
PuzzleReply replyTo(const Answer& answer, const GameRecord& puzzle);

/// What is left to do in an unsolved puzzle, in a sentence.
QString goalOf(const GameRecord& puzzle);

} // namespace duel
