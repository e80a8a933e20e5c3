#pragma once

#include "engine/game/attempt.h"
#include "engine/judge/judge.h"
#include "engine/packs/play/compiled_exercise.h"

namespace duel {

// Judging a puzzle, with nothing stored. A board is a practice game's state without moves or points: the given mutants
// and tests (`Mutant::given`, `Test::given`), and then the student's. A test's `lines` are its coverage.

/// What came of a submission.
struct PuzzleReply {
    AttemptResult result = AttemptResult::Rejected;
    QString message{};                    ///< Plain text for the student. It tells nothing that is hidden.
    std::optional<Rejection> rejection{}; ///< If it was rejected: the same message, and what to underline.
    std::vector<MutantId> killed{};       ///< The given mutants that a test killed, or the student's own mutant.
};

/// The board before the first submission. A given mutant that a given test kills is dead.
GameState startingBoard(const CompiledExercise& puzzle);

/// Judges a submission and, unless it is rejected or unproven, puts it on the board. A solved board is over
/// (`GameState::isOver`) and rejects everything. If this throws, the board is as it was.
PuzzleReply judgeSubmission(const CompiledExercise& puzzle, GameState& board, Submission submission, Worker& worker,
                            const std::stop_token& stop = {});

/// Checks a test or a mutant against the rules and the editable lines, and runs a test on the class alone.
std::variant<Trial, Rejection> trySubmission(const CompiledExercise& puzzle, Submission submission, Worker& worker,
                                             const std::stop_token& stop = {});

struct Rejudged {
    GameState board{};
    std::vector<PuzzleReply> replies{}; ///< One for each submission, up to the one that solves the puzzle.

    bool solved() const { return board.isOver(); }
};

/// Judges submissions from the start, in order. The result is the same on any machine.
Rejudged rejudge(const CompiledExercise& puzzle, const std::vector<Submission>& submissions, Worker& worker,
                 const std::stop_token& stop = {});

} // namespace duel
