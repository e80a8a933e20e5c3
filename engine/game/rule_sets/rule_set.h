#pragma once

#include "engine/game/state.h"

namespace duel {

/// Whose sources a player may read while the game runs, besides their own.
struct Sight {
    bool mutants = false; ///< A dead mutant's source and proof are in sight anyway.
    bool tests = false;
    bool witnesses = false;
};

/// One way to play: who may move, what a move earns, and when the game is over. It holds no state.
class RuleSet {
public:
    virtual ~RuleSet() = default;

    /// Changes the state before the first move.
    virtual void start(GameState& /*state*/) const {}
    /// Why a player of a running game may not make this kind of move now, if that is so.
    virtual std::optional<Rejection> refusal(const GameState& state, const Request& request) const = 0;
    /// By default, the points of docs/rules.md.
    virtual std::vector<LedgerLine> ledgerFor(const GameRecord& before, const Move& move) const;
    /// Moves the phase and the round on, after a move has changed the mutants, the tests and the score.
    virtual void advance(GameState& state, const Move& move) const = 0;

    /// A move that the rules make by themselves now, if there is one.
    virtual std::optional<Request> dueMove(const GameState& /*state*/) const { return std::nullopt; }

    /// Whether the test is run on the mutant.
    virtual bool meets(PlayerId /*testsAuthor*/, PlayerId /*mutantsAuthor*/) const { return true; }
    /// With no side, what every player may read. By default it follows the game's visibility.
    virtual Sight sightOf(const Options& options, std::optional<Side> side) const;
    /// Whether a mutant that survives the tests counts only if some test is known to kill it.
    virtual bool needsKillableMutants() const { return false; }

protected:
    static Rejection notAllowed(const QString& why) { return {Reason::NotAllowed, why}; }
    /// Ends the game. The side with more points wins.
    static void finish(Standing& standing, Ending ending);
};

const RuleSet& practiceRules();
const RuleSet& turnRules();
const RuleSet& teamRules();
const RuleSet& meleeRules();
const RuleSet& defenderPuzzleRules();
const RuleSet& attackerPuzzleRules();
const RuleSet& equivalencePuzzleRules();

const RuleSet& ruleSetOf(Mode mode);

/// Whether its players are those that `playersFor` gives for its mode and their names. In a room they need only
/// be numbered in order.
bool playersFitMode(const Setup& setup);

/// The side that makes a kind of move in a game without turns.
constexpr Side sideThatMakes(MoveKind kind) {
    return kind == MoveKind::Defend || kind == MoveKind::Claim || kind == MoveKind::Hint ? Side::Defender
                                                                                         : Side::Attacker;
}

} // namespace duel
