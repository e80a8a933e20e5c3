#include "engine/base/tr.h"
#include "engine/game/option_limits.h"
#include "engine/game/rule_sets/rule_set.h"
#include "engine/game/wording.h"

namespace duel {
namespace {

/// Why a kind of move does not fit the phase, or nothing.
QString outOfTurn(Phase phase, MoveKind kind) {
    if (kind == MoveKind::Pass || kind == MoveKind::Hint)
        return {};
    if (phase == Phase::Attack)
        return kind == MoveKind::Attack ? QString() : Tr::tr("It is the attacker's turn: submit a mutant, or pass.");
    if (phase == Phase::Defend)
        return kind == MoveKind::Defend || kind == MoveKind::Claim
                   ? QString()
                   : Tr::tr("It is the defender's turn: claim a mutant, submit a test, or pass.");
    return kind == MoveKind::Accept || kind == MoveKind::Prove
               ? QString()
               : Tr::tr("The attacker must first answer each open claim: accept it, or prove the mutant different.");
}

/// Rounds in which the attacker answers claims and plants a mutant, and the defender claims and sends a test.
class TurnRules : public RuleSet {
    void start(GameState& state) const override { state.phase = Phase::Attack; }

    std::optional<Rejection> refusal(const GameState& state, const Request& request) const override {
        if (request.kind == MoveKind::End)
            return std::nullopt;
        if (const Player& next = state.playerOn(state.turn().value()); next.id != request.player)
            return notAllowed(next.kind == PlayerKind::Computer ? Tr::tr("It is the computer's turn.")
                                                                : Tr::tr("%1 is to move.").arg(playerName(next)));
        const QString why = outOfTurn(state.phase, request.kind);
        return why.isEmpty() ? std::nullopt : std::optional(notAllowed(why));
    }

    void advance(GameState& state, const Move& move) const override {
        const MoveKind kind = move.request.kind;
        const bool claimsOpen = !state.openClaims().empty();
        if (kind == MoveKind::End) {
            finish(state, Ending::Resigned);
            state.winner = opposite(move.side);
        } else if (state.phase == Phase::LastAnswer) {
            if (!claimsOpen)
                finish(state, state.ranOut);
        } else if (kind == MoveKind::TimeUp) {
            runOut(state, Ending::TimeUp, move.clock);
        } else if (state.phase == Phase::Answer && !claimsOpen) {
            state.phase = Phase::Attack;
        } else if (state.phase == Phase::Attack) {
            state.phase = Phase::Defend;
        } else if (state.phase == Phase::Defend && kind != MoveKind::Claim) {
            if (state.round == state.options.rounds)
                return runOut(state, Ending::RoundsPlayed, move.clock);
            ++state.round;
            state.phase = claimsOpen ? Phase::Answer : Phase::Attack;
        }
    }

    /// Ends the game, or begins the last answer if claims are open.
    static void runOut(GameState& state, Ending ending, Millis clock) {
        const auto claims = std::ssize(state.openClaims());
        if (claims == 0)
            return finish(state, ending);
        state.ranOut = ending;
        state.phase = Phase::LastAnswer;
        if (state.deadline)
            state.deadline = clock + claims * lastAnswerTime;
    }
};

} // namespace

const RuleSet& turnRules() {
    static const TurnRules rules;
    return rules;
}

} // namespace duel
