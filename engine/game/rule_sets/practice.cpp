#include "engine/base/tr.h"
#include "engine/game/rule_sets/rule_set.h"

namespace duel {
namespace {

/// No turns: each side makes its own kinds of move at any time, until a player or the clock ends the game.
class PracticeRules : public RuleSet {
    std::optional<Rejection> refusal(const GameState& state, const Request& request) const override {
        const MoveKind kind = request.kind;
        if (kind == MoveKind::Pass || kind == MoveKind::End || sideThatMakes(kind) == state.player(request.player).side)
            return std::nullopt;
        return notAllowed(Tr::tr("This move is the other side's."));
    }

    void advance(GameState& state, const Move& move) const override {
        if (move.request.kind == MoveKind::End || move.request.kind == MoveKind::TimeUp)
            finish(state, move.request.kind == MoveKind::End ? Ending::Ended : Ending::TimeUp);
    }
};

} // namespace

const RuleSet& practiceRules() {
    static const PracticeRules rules;
    return rules;
}

} // namespace duel
