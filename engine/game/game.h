#pragma once

#include "engine/game/state.h"

namespace duel {

/// A game as a fold over its moves, under the rule set of its mode. It runs no Java and stores nothing.
class Game {
public:
    explicit Game(Setup setup);

    const GameState& state() const { return state_; }

    /// Why a player's request is not open now, if it is not. Its source is not looked at.
    std::optional<Rejection> refusal(const Request& request) const;

    /// The move that an open request or the clock makes, with its ledger lines. An attack's verdicts end at the first
    /// kill.
    Move moveFor(Request request, Findings findings, Millis clock) const;

    /// Adds a move from `moveFor`, new or stored. Points come from the move's own ledger lines, so a change of the
    /// rules cannot rescore a stored game.
    void apply(const Move& move);

    /// In a room's game. Players keep their numbers and sides, and new ones come last.
    void setPlayers(std::vector<Player> players);

    bool operator==(const Game&) const = default;

private:
    Mutant& mutant(MutantId id) { return state_.mutants.at(number(id) - 1); }
    Test& test(TestId id) { return state_.tests.at(number(id) - 1); }
    void addPiece(const Move& move);
    void addPoints(const LedgerLine& line);

    GameState state_;
};

} // namespace duel
