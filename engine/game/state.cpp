#include "engine/game/state.h"

namespace duel {

std::optional<Side> GameState::turn() const {
    if (phase == Phase::Free || phase == Phase::Over)
        return std::nullopt;
    return phase == Phase::Defend ? Side::Defender : Side::Attacker;
}

QString GameState::player(Side side) const {
    const QStringList& team = side == Side::Attacker ? setup.options.attackers : setup.options.defenders;
    return team.isEmpty() ? QString() : team.at((round - 1) % team.size());
}

std::vector<MutantId> GameState::openClaims() const {
    std::vector<MutantId> claims;
    for (const Mutant& each : mutants)
        if (each.state == MutantState::Claimed)
            claims.push_back(each.id);
    return claims;
}

} // namespace duel
