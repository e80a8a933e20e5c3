#include "engine/game/state.h"

namespace duel {

std::optional<Side> GameState::turn() const {
    if (phase == Phase::Free || phase == Phase::Over)
        return std::nullopt;
    return phase == Phase::Defend ? Side::Defender : Side::Attacker;
}

QString GameState::player(Side side) const {
    if (side == computerSide(setup.options.mode))
        return computerName();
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

QStringList GameState::hintsOn(MutantId id, Side side) const {
    QStringList hints;
    for (const Move& move : moves)
        if (move.request.kind == MoveKind::Hint && move.request.mutant == id && move.side == side)
            hints << move.request.source;
    return hints;
}

int GameState::hintsLeft(MutantId id, Side side) const {
    const HintStep first = side == Side::Attacker ? HintStep::Input : HintStep::Kind;
    return static_cast<int>(HintStep::Test) + 1 - static_cast<int>(first) - static_cast<int>(hintsOn(id, side).size());
}

QString computerName() {
    return "Computer"; // Moves are stored under it, so it is not translated.
}

} // namespace duel
