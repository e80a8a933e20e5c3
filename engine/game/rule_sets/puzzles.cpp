#include "engine/base/tr.h"
#include "engine/game/rule_sets/rule_set.h"

namespace duel {
namespace {

/// One player, no turns and no points. The game is over when the puzzle is solved.
class PuzzleRules : public RuleSet {
    std::vector<LedgerLine> ledgerFor(const GameRecord& /*before*/, const Move& /*move*/) const override { return {}; }

    void advance(GameState& state, const Move& /*move*/) const override {
        if (isSolved(state))
            finish(state, Ending::Ended);
    }

    virtual bool isSolved(const GameState& state) const { return state.liveMutants() == 0; }
};

/// Kill every given mutant.
class DefenderPuzzleRules : public PuzzleRules {
    std::optional<Rejection> refusal(const GameState& /*state*/, const Request& request) const override {
        if (request.kind != MoveKind::Defend)
            return notAllowed(Tr::tr("This puzzle takes tests."));
        return std::nullopt;
    }
};

/// Plant a mutant that survives the given tests, and that some test kills.
class AttackerPuzzleRules : public PuzzleRules {
    std::optional<Rejection> refusal(const GameState& /*state*/, const Request& request) const override {
        if (request.kind != MoveKind::Attack)
            return notAllowed(Tr::tr("This puzzle takes mutants."));
        return std::nullopt;
    }

    bool needsKillableMutants() const override { return true; }
    bool isSolved(const GameState& state) const override { return state.mutants.back().isLive(); }
};

/// The given mutant starts out claimed. Prove that it is different, or rightly accept that it is equivalent.
/// Where the answer is withheld, accepting always ends the puzzle.
class EquivalencePuzzleRules : public PuzzleRules {
    void start(GameState& state) const override {
        for (Mutant& mutant : state.mutants)
            if (mutant.isLive())
                mutant.state = MutantState::Claimed;
    }

    std::optional<Rejection> refusal(const GameState& state, const Request& request) const override {
        if (request.kind != MoveKind::Prove && request.kind != MoveKind::Accept)
            return notAllowed(Tr::tr("This puzzle takes a test, or the judgement that its mutant is equivalent."));
        if (request.kind == MoveKind::Accept && !state.assignment.equivalent && !state.options.answerWithheld)
            return Rejection{Reason::NotEquivalent,
                             Tr::tr("This mutant is not equivalent. Prove it with a test that kills it.")};
        return std::nullopt;
    }

    Sight sightOf(const Options& /*options*/, std::optional<Side> /*side*/) const override { return {true, true}; }
};

} // namespace

const RuleSet& defenderPuzzleRules() {
    static const DefenderPuzzleRules rules;
    return rules;
}

const RuleSet& attackerPuzzleRules() {
    static const AttackerPuzzleRules rules;
    return rules;
}

const RuleSet& equivalencePuzzleRules() {
    static const EquivalencePuzzleRules rules;
    return rules;
}

} // namespace duel
