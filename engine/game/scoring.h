#pragma once

#include "engine/game/state.h"

namespace duel {

/// The ledger lines that a move earns in the state before it.
std::vector<LedgerLine> ledgerFor(const GameRecord& before, const Move& move);

/// A player's points by what earned them.
struct PlayerPoints {
    int attack = 0;
    int defence = 0;
    int claims = 0; ///< For claims that stood, and claims that were disproved.

    int total() const { return attack + defence + claims; }
    bool operator==(const PlayerPoints&) const = default;
    DUEL_JSON(attack, defence, claims)
};

/// Adds up the players' points as a game grows, reading each move once.
class Tally {
public:
    Tally& catchUp(const GameRecord& game);
    PlayerPoints of(PlayerId player) const { return points_.contains(player) ? points_.at(player) : PlayerPoints(); }

private:
    std::map<PlayerId, PlayerPoints> points_;
    std::size_t counted_ = 0;
};

/// The score at the start, and after each move.
std::vector<Score> scoresOf(const GameRecord& game);

} // namespace duel
