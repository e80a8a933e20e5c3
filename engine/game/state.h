#pragma once

#include "engine/game/move.h"

namespace duel {

/// `Free` is for games without turns.
enum class Phase { Free, Answer, Attack, Defend, LastAnswer, Over };

/// The steps of the coach's help.
enum class HintStep { Kind, Reason, Input, Test };

enum class Ending { RoundsPlayed, TimeUp, Ended, Resigned };

enum class MutantState { Alive, Killed, Claimed, Equivalent, Proved };

struct Mutant {
    MutantId id{};
    PlayerId player{}; ///< Its author, unless it is given.
    QString source{};
    QString witness{};
    QString proof{};
    Lines lines{};
    MutantState state = MutantState::Alive;
    int points = 0;
    bool touched = false; ///< It has gained a point from a test.
    std::optional<TestId> killer{};
    bool given = false; ///< It came with the exercise, and belongs to no player.
    std::optional<PlayerId> claimant{};
    int waited = 0;  ///< Those of its points that it gained by waiting, and that a kill does not collect.
    QString model{}; ///< As in `Request`.

    /// A claimed mutant is still alive.
    bool isLive() const { return state == MutantState::Alive || state == MutantState::Claimed; }
    bool operator==(const Mutant&) const = default;
    DUEL_JSON(id, player, source, witness, proof, lines, state, points, touched, killer, given, claimant, waited, model)
};

struct Test {
    TestId id{};
    PlayerId player{}; ///< Its author, unless it is given.
    QString source{};
    Lines lines{};
    int points = 0;
    std::vector<MutantId> kills{};
    bool given = false;
    std::optional<Outcome> retired{}; ///< Why it meets no more mutants.
    bool fromCoach = false;           ///< It has every statement of a test that a hint gave.

    bool operator==(const Test&) const = default;
    DUEL_JSON(id, player, source, lines, points, kills, given, retired, fromCoach)
};

struct Score {
    int attacker = 0;
    int defender = 0;

    int& of(Side side) { return side == Side::Attacker ? attacker : defender; }
    bool operator==(const Score&) const = default;
    DUEL_JSON(attacker, defender)
};

/// How far a game is.
struct Standing {
    Score score{};
    Phase phase = Phase::Free;
    int round = 1;
    std::optional<Millis> deadline{}; ///< The clock reading at which time is up.
    std::optional<Ending> ending{};   ///< Nothing until the game is over.
    std::optional<Side> winner{};     ///< Nobody while the game runs, or after a draw.

    bool isOver() const { return phase == Phase::Over; }
    /// Whose move it is: nobody's in a game without turns, or when the game is over.
    std::optional<Side> turn() const;

    bool operator==(const Standing&) const = default;
    DUEL_JSON(score, phase, round, deadline, ending, winner)
};

/// What `GameState`, the whole game, and `GameView`, one player's part of it, have in common.
struct GameRecord : Standing {
    Subject subject{};
    Options options{};
    std::vector<Player> players{};
    std::vector<Move> moves{};
    std::vector<Mutant> mutants{};
    std::vector<Test> tests{};

    /// Who plays for a side in this round: its people take turns, and a side without people is the computer's.
    const Player& playerOn(Side side) const;
    /// Whose move of this kind it is, where all people share one keyboard.
    PlayerId playerFor(MoveKind kind) const;
    std::optional<PlayerId> computer() const;
    bool isComputersTurn() const {
        return !isRoomGame(options.mode) && turn() && playerOn(*turn()).kind == PlayerKind::Computer;
    }
    /// A side's score is the sum of these over its players.
    int pointsOf(PlayerId id) const;

    /// Whether two players share their work. In a melee nobody does.
    bool areTeammates(PlayerId one, PlayerId other) const {
        return one == other ||
               (options.mode != Mode::Melee && has(one) && has(other) && player(one).side == player(other).side);
    }
    /// In a room's game, whether a player may answer a claim on a mutant: its author may or, if that is away, a
    /// teammate.
    bool answersFor(PlayerId id, const Mutant& claimed) const {
        return claimed.player == id || (areTeammates(claimed.player, id) && player(claimed.player).away);
    }
    /// The index of the move that a player's request with an id has made.
    std::optional<std::size_t> moveMadeBy(const Request& request) const;
    /// The test that a defender's move brought.
    const Test& testOfMove(std::size_t index) const;

    std::vector<MutantId> openClaims() const;
    int liveMutants() const { return static_cast<int>(std::ranges::count_if(mutants, &Mutant::isLive)); }
    /// The hints that a side has had on a mutant, in order.
    QStringList hintsOn(MutantId id, Side side) const;
    /// How many more it can have. The attacker knows the change, and gets only those that help to prove a claim wrong.
    int hintsLeft(MutantId id, Side side) const;

    /// A mutant that the coach would claim, since the last test is not the first that was aimed at it and passed.
    std::optional<MutantId> mutantToClaim() const;

    bool has(PlayerId id) const { return number(id) >= 1 && number(id) <= std::ssize(players); }
    bool has(MutantId id) const { return number(id) >= 1 && number(id) <= std::ssize(mutants); }
    const Player& player(PlayerId id) const { return players.at(number(id) - 1); }
    const Mutant& mutant(MutantId id) const { return mutants.at(number(id) - 1); }
    const Test& test(TestId id) const { return tests.at(number(id) - 1); }
    MutantId nextMutant() const { return MutantId{static_cast<int>(mutants.size()) + 1}; }
    TestId nextTest() const { return TestId{static_cast<int>(tests.size()) + 1}; }

    bool operator==(const GameRecord&) const = default;
    static void jsonKeys() = delete; // Only a view may be sent.
};

/// A game after some moves, with all that is hidden.
struct GameState : GameRecord {
    Assignment assignment{};
    Ending ranOut = Ending::RoundsPlayed; ///< What led to the last answer.

    Setup setup() const { return {subject, options, assignment, players}; }

    bool operator==(const GameState&) const = default;
};

} // namespace duel
