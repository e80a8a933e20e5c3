#include "engine/game/setup.h"

namespace duel {

std::vector<Player> playersFor(Mode mode, const TeamNames& names) {
    if (isPuzzle(mode))
        return {{PlayerId{1}, mode == Mode::AttackerPuzzle ? Side::Attacker : Side::Defender}};
    std::vector<Player> players;
    const auto add = [&](Side side, PlayerKind kind, const QString& name) {
        players.push_back({PlayerId{static_cast<int>(players.size()) + 1}, side, kind, name});
    };
    for (const Side side : {Side::Attacker, Side::Defender}) {
        const QStringList& team = side == Side::Attacker ? names.attackers : names.defenders;
        if (side != computerSide(mode))
            for (const QString& name : team.isEmpty() ? QStringList{QString()} : team)
                add(side, PlayerKind::Person, name);
    }
    if (mode != Mode::HotSeat)
        add(computerSide(mode).value_or(Side::Attacker), PlayerKind::Computer, {});
    return players;
}

TeamNames teamNamesOf(const std::vector<Player>& players) {
    TeamNames names;
    for (const Player& player : players)
        if (!player.name.isEmpty())
            (player.side == Side::Attacker ? names.attackers : names.defenders) << player.name;
    return names;
}

} // namespace duel
