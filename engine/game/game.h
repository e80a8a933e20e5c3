#pragma once

#include "engine/game/rejection.h"
#include "engine/game/state.h"

namespace duel {

/// In a timed game, how long the attacker has for each claim that is open at the end.
constexpr std::chrono::minutes lastAnswerTime{2};

/// Turns, claims and the score, as a fold over moves. It runs no Java and stores nothing.
class Game {
public:
    explicit Game(Setup setup);

    const GameState& state() const { return state_; }

    /// Why the request is not open now, if it is not. Its source is not looked at.
    std::optional<Rejection> refusal(const Request& request, Author author = Author::Person) const;

    /// The move that an open request makes, with its ledger lines. An attack's verdicts end at the first kill.
    Move moveFor(Request request, Findings findings, Millis clock, Author author = Author::Person) const;

    /// Adds a move from `moveFor`, new or stored. Points come from the move's own ledger lines, so a change of the
    /// rules cannot rescore a stored game.
    void apply(const Move& move);

    bool operator==(const Game&) const = default;

private:
    Mutant& mutant(MutantId id) { return state_.mutants.at(number(id) - 1); }
    Test& test(TestId id) { return state_.tests.at(number(id) - 1); }
    void place(const Move& move);
    void book(const LedgerLine& line);
    void advance(const Move& move);
    void runOut(Ending ending, Millis clock);
    void finish(Ending ending);

    GameState state_;
    Ending ranOut_ = Ending::RoundsPlayed; ///< What led to the last answer.
};

} // namespace duel
