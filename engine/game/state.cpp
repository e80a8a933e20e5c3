#include "engine/game/state.h"

#include "engine/base/invariant.h"
#include "engine/game/rule_sets/rule_set.h"

namespace duel {

std::optional<Side> Standing::turn() const {
    if (phase == Phase::Free || phase == Phase::Over)
        return std::nullopt;
    return phase == Phase::Defend ? Side::Defender : Side::Attacker;
}

const Player& GameRecord::playerOn(Side side) const {
    std::vector<PlayerId> people;
    for (const Player& each : players)
        if (each.side == side && each.kind == PlayerKind::Person)
            people.push_back(each.id);
    invariant(!people.empty() || computer(), "Somebody plays for each side.");
    return player(people.empty() ? *computer() : people[(round - 1) % people.size()]);
}

PlayerId GameRecord::playerFor(MoveKind kind) const {
    if (players.size() == 1)
        return players.front().id;
    const Side side = turn().value_or(sideThatMakes(kind));
    return playerOn(playerOn(side).kind == PlayerKind::Person ? side : opposite(side)).id;
}

std::optional<PlayerId> GameRecord::computer() const {
    const auto found = std::ranges::find(players, PlayerKind::Computer, &Player::kind);
    return found == players.end() ? std::nullopt : std::optional(found->id);
}

int GameRecord::pointsOf(PlayerId id) const {
    int points = 0;
    for (const Move& move : moves)
        for (const LedgerLine& line : move.ledger)
            points += line.player == id ? line.points : 0;
    return points;
}

std::vector<MutantId> GameRecord::openClaims() const {
    std::vector<MutantId> claims;
    for (const Mutant& each : mutants)
        if (each.state == MutantState::Claimed)
            claims.push_back(each.id);
    return claims;
}

QStringList GameRecord::hintsOn(MutantId id, Side side) const {
    QStringList hints;
    for (const Move& move : moves)
        if (move.request.kind == MoveKind::Hint && move.request.mutant == id && move.side == side)
            hints << move.request.source;
    return hints;
}

int GameRecord::hintsLeft(MutantId id, Side side) const {
    const HintStep first = side == Side::Attacker ? HintStep::Input : HintStep::Kind;
    return static_cast<int>(HintStep::Test) + 1 - static_cast<int>(first) - static_cast<int>(hintsOn(id, side).size());
}

std::optional<MutantId> GameRecord::mutantToClaim() const {
    constexpr int enough = 2;
    std::map<MutantId, int> passed;
    std::optional<MutantId> advice;
    for (const Move& move : moves) {
        if (move.request.kind != MoveKind::Defend)
            continue;
        advice.reset();
        for (const Verdict& verdict : move.findings.verdicts)
            if (const Mutant& met = mutant(verdict.mutant); verdict.executed && ++passed[met.id] >= enough &&
                                                            met.state == MutantState::Alive && !met.given && !advice)
                advice = met.id;
    }
    return options.allowsHints() ? advice : std::nullopt;
}

} // namespace duel
