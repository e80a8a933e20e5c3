#include "engine/game/rule_sets/rule_set.h"

#include "engine/game/scoring.h"

namespace duel {

std::vector<LedgerLine> RuleSet::ledgerFor(const GameRecord& before, const Move& move) const {
    return duel::ledgerFor(before, move);
}

Sight RuleSet::sightOf(const Options& options, std::optional<Side> side) const {
    const bool open = options.visibility == Visibility::Open;
    return {open || side == Side::Attacker, open || side == Side::Defender, side == Side::Attacker};
}

void RuleSet::finish(Standing& standing, Ending ending) {
    standing.phase = Phase::Over;
    standing.ending = ending;
    standing.deadline.reset();
    if (standing.score.attacker != standing.score.defender)
        standing.winner = standing.score.attacker > standing.score.defender ? Side::Attacker : Side::Defender;
}

bool playersFitMode(const Setup& setup) {
    if (int count = 0; isRoomGame(setup.options.mode))
        return std::ranges::all_of(setup.players, [&](const Player& each) { return number(each.id) == ++count; });
    return setup.players == playersFor(setup.options.mode, teamNamesOf(setup.players));
}

const RuleSet& ruleSetOf(Mode mode) {
    switch (mode) {
    case Mode::Practice:
        return practiceRules();
    case Mode::DefenderPuzzle:
        return defenderPuzzleRules();
    case Mode::AttackerPuzzle:
        return attackerPuzzleRules();
    case Mode::EquivalencePuzzle:
        return equivalencePuzzleRules();
    case Mode::Teams:
        return teamRules();
    case Mode::Melee:
        return meleeRules();
    case Mode::HotSeat:
    case Mode::SoloDefend:
    case Mode::SoloAttack:
        break;
    }
    return turnRules();
}

} // namespace duel
