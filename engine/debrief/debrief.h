#pragma once

#include "engine/debrief/smallest_suite.h"
#include "engine/judge/judge.h"
#include "engine/judge/survival.h"
#include "engine/mutation/mutation.h"
#include "engine/referee/referee.h"

namespace duel {

/// What running a finished game again shows about one of its mutants.
struct MutantReview {
    std::vector<Verdict> verdicts{};    ///< Its row of the kill matrix: one for each test, also those after its death.
    const Operator* kind = nullptr;     ///< Null if no operator makes this change.
    std::optional<Survival> survival{}; ///< Why no test kills it, if none does.

    std::vector<TestId> killers() const;
};

/// A finished game, and what is known about it so far.
struct GameReview {
    GameState game{};
    std::vector<MutantReview> mutants{}; ///< Of its first mutants.
    std::optional<SmallestSuite> suite{};
    std::map<MutantId, Decision> decisions{}; ///< The referee's, on its `openQuestions`.

    /// Null until the mutant has been run.
    const MutantReview* of(MutantId id) const;
    const Decision* decisionOn(MutantId id) const;
    int stepsDone() const;
    int stepsInAll() const;
    bool isComplete() const { return stepsDone() == stepsInAll(); }
};

/// The survivors, and the mutants whose claim was accepted.
std::vector<MutantId> openQuestions(const GameState& game);

/// Looks into a finished game with real Java. It changes no point. One thread at a time may use it, and calls throw
/// `EngineError` or `Cancelled`.
class Debrief {
public:
    /// The outcome of one step, to be added to the review that it was made for.
    using Step = std::function<void(GameReview&)>;

    Debrief(GameState game, Worker& worker);

    /// The next piece of the review: a row of the matrix, then the smallest suite, then a decision of the referee. Call
    /// it `stepsInAll` times, not counting calls that throw.
    Step next(const std::stop_token& stop);

    const Operator* kindOf(MutantId mutant, const std::stop_token& stop);
    Decision decide(MutantId mutant, const std::stop_token& stop);

private:
    MutantReview run(const Mutant& mutant, const std::stop_token& stop);

    GameState game_;
    Judge judge_;
    std::map<std::pair<MutantId, TestId>, Verdict> played_; ///< The game's own verdicts, which are not run again.
    std::vector<std::vector<TestId>> killers_;              ///< Of the mutants that have been run.
    bool suiteFound_ = false;
    std::size_t decided_ = 0;
};

/// All steps at once. Throws `InputError` if the game is not over.
GameReview reviewOf(const GameState& game, Worker& worker, const std::stop_token& stop = {});

} // namespace duel
