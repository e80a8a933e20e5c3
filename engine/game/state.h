#pragma once

#include "engine/game/move.h"

namespace duel {

/// `Free` is practice, where every move is open at any time.
enum class Phase { Free, Answer, Attack, Defend, LastAnswer, Over };

/// The steps of the coach's help.
enum class HintStep { Kind, Reason, Input, Test };

enum class Ending { RoundsPlayed, TimeUp, Ended, Resigned };

enum class MutantState { Alive, Killed, Claimed, Equivalent, Proved };

struct Mutant {
    MutantId id{};
    QString player{};
    QString source{};
    QString witness{};
    QString proof{};
    Lines lines{};
    MutantState state = MutantState::Alive;
    int points = 0;
    bool touched = false; ///< It has gained a point from a test.
    std::optional<TestId> killer{};
    bool given = false; ///< It came with the exercise, and belongs to no player.

    /// A claimed mutant is still alive.
    bool isLive() const { return state == MutantState::Alive || state == MutantState::Claimed; }
    bool operator==(const Mutant&) const = default;
};

struct Test {
    TestId id{};
    QString player{};
    QString source{};
    Lines lines{};
    int points = 0;
    std::vector<MutantId> kills{};
    bool given = false;
    std::optional<Outcome> retired{}; ///< Why it meets no more mutants.

    bool operator==(const Test&) const = default;
};

struct Score {
    int attacker = 0;
    int defender = 0;

    int& of(Side side) { return side == Side::Attacker ? attacker : defender; }
    bool operator==(const Score&) const = default;
};

/// A game after some moves. `Game` holds the whole of it; `viewOf` gives the part that a side may see.
struct GameState {
    Setup setup{};
    std::vector<Move> moves{};
    std::vector<Mutant> mutants{};
    std::vector<Test> tests{};
    Score score{};
    Phase phase = Phase::Free;
    int round = 1;
    std::optional<Millis> deadline{}; ///< The clock reading at which time is up.
    std::optional<Ending> ending{};
    std::optional<Side> winner{}; ///< Nobody while the game runs, or after a draw.

    bool isOver() const { return phase == Phase::Over; }
    /// Whose move it is: nobody's in practice, or when the game is over.
    std::optional<Side> turn() const;
    bool isComputersTurn() const { return turn() && turn() == computerSide(setup.options.mode); }
    /// The side's player in this round. Empty if the side has no named players.
    QString player(Side side) const;
    std::vector<MutantId> openClaims() const;
    /// The hints that a side has had on a mutant, in order.
    QStringList hintsOn(MutantId id, Side side) const;
    /// How many more it can have. The attacker knows the change, and gets only those that help to prove a claim wrong.
    int hintsLeft(MutantId id, Side side) const;

    bool has(MutantId id) const { return number(id) >= 1 && number(id) <= std::ssize(mutants); }
    const Mutant& mutant(MutantId id) const { return mutants.at(number(id) - 1); }
    const Test& test(TestId id) const { return tests.at(number(id) - 1); }
    MutantId nextMutant() const { return MutantId{static_cast<int>(mutants.size()) + 1}; }
    TestId nextTest() const { return TestId{static_cast<int>(tests.size()) + 1}; }

    bool operator==(const GameState&) const = default;
};

QString computerName();

} // namespace duel
