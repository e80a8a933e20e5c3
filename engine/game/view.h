#pragma once

#include "engine/game/state.h"

namespace duel {

/// What a player may read of a game's exercise. All of it is empty for a game on a plain class.
struct AssignmentView {
    QString exercise{};
    QString title{};
    QString task{};
    QStringList hints{};
    QString explanation{}; ///< Empty until the game is over.

    bool operator==(const AssignmentView&) const = default;
    DUEL_JSON(exercise, title, task, hints, explanation)
};

/// What some moves changed in a player's view. Its size follows those moves and not the game, except at the game's end,
/// when it brings all that was hidden.
struct ViewChange {
    std::size_t firstMove = 0; ///< The index of the first of `moves`.
    std::vector<Move> moves{};
    std::vector<Mutant> mutants{}; ///< Those that are new or changed, in order. The same goes for the tests.
    std::vector<Test> tests{};
    Standing standing{};
    QString explanation{};
    std::vector<Player> players{}; ///< All of them, if they may have changed, as they do in a room. Otherwise none.

    bool operator==(const ViewChange&) const = default;
    DUEL_JSON(firstMove, moves, mutants, tests, standing, explanation, players)
};

/// A game as one player may see it. It has no `Assignment`, and so no place for an exercise's code or answer. Java
/// stands only in its mutants and tests, never in its moves, and is empty where it is hidden from the player.
struct GameView : GameRecord {
    std::optional<PlayerId> viewer{}; ///< With none, it holds only what every player may see.
    AssignmentView assignment{};

    /// The viewer's.
    Side side() const { return player(viewer.value()).side; }
    /// Takes a change that was made for its viewer and its number of moves.
    void apply(const ViewChange& change);

    bool operator==(const GameView&) const = default;
    DUEL_JSON_OF_DERIVED(viewer, assignment, subject, options, players, moves, mutants, tests, score, phase, round,
                         deadline, ending, winner)
};

GameView viewOf(const GameState& state, std::optional<PlayerId> viewer);

/// What the moves after the first `known` changed in the view.
ViewChange changeOf(const GameState& state, std::optional<PlayerId> viewer, std::size_t known);

/// The same from a later view of the same viewer.
ViewChange changeOf(const GameView& later, std::size_t known);

/// For a room's teacher, from whom nothing is hidden.
GameView wholeViewOf(const GameState& state);

} // namespace duel
