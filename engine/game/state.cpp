#include "engine/game/state.h"

#include "engine/base/invariant.h"
#include "engine/game/rule_sets/rule_set.h"
#include "engine/game/scoring.h"

namespace duel {

std::optional<Side> Standing::turn() const {
    if (phase == Phase::Free || phase == Phase::Over)
        return std::nullopt;
    return phase == Phase::Defend ? Side::Defender : Side::Attacker;
}

const Player& GameRecord::playerOn(Side side) const {
    std::vector<PlayerId> people;
    for (const Player& each : players)
        if (each.side == side && each.kind != PlayerKind::Computer)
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
    return Tally().catchUp(*this).of(id).total();
}

std::optional<std::size_t> GameRecord::moveMadeBy(const Request& request) const {
    for (std::size_t index = moves.size(); !request.id.isEmpty() && index-- > 0;)
        if (moves[index].request.player == request.player && moves[index].request.id == request.id)
            return index;
    return std::nullopt;
}

const Test& GameRecord::testOfMove(std::size_t index) const {
    const auto isDefence = [](const Move& move) { return move.request.kind == MoveKind::Defend; };
    return tests.at(tests.size() - std::count_if(moves.begin() + qsizetype(index), moves.end(), isDefence));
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
