#pragma once

#include "engine/game/game.h"
#include "engine/judge/judge.h"
#include "engine/match/game_clock.h"
#include "engine/store/game_store.h"

#include <variant>

namespace duel {

/// The stored move, or why there is none.
using Answer = std::variant<Move, Rejection>;

/// A stored game being played: it has requests judged, stores the moves and keeps the clock.
///
/// `state`, `clock` and `setClockRunning` return at once on any thread. The other calls wait for the JVM or the disk,
/// so a window makes them on another thread. They throw `EngineError` or `Cancelled`, and then nothing was scored or
/// stored.
class Match {
public:
    /// Loads the game. The clock stands still.
    Match(GameId id, GameStore& store, Worker& worker);
    Q_DISABLE_COPY_MOVE(Match)

    GameId id() const { return id_; }
    /// The whole state, hidden things too: show `viewOf` it.
    GameState state() const;

    /// Compiles the game's class, live mutants and tests and warms the JVM, so that the next move is quick. It is never
    /// needed, and stopping it keeps what it has done.
    void prepare(const std::stop_token& stop = {});

    /// Why a person's request is not open now, if it is not. It returns at once.
    std::optional<Rejection> refusal(const Request& request) const;

    /// Plays a move for whoever's turn it is. If time is up, that is stored first, and the move is refused.
    Answer submit(Request request, const std::stop_token& stop = {});
    /// The same for what only the computer may send: its own moves, mutants for a practice game, and hints' texts.
    Answer submitFromComputer(Request request, const std::stop_token& stop);

    /// Checks an attack, a defence or a proof against the rules, and runs a test on the class alone. It stores nothing
    /// and reveals nothing hidden. An attack's witness is checked too, unless it is empty.
    std::variant<Trial, Rejection> tryOut(Request request, const std::stop_token& stop = {});

    /// Playing time used so far.
    Millis clock() const { return clock_.reading(); }
    /// The clock also stands still while a move is judged.
    void setClockRunning(bool running) { clock_.setRunning(running); }
    /// Stops the clock for as long as the result lives.
    GameClock::Hold holdClock() { return GameClock::Hold(clock_); }
    /// Stores the clock's reading or, if it has passed the deadline, the move that says so, and returns that move.
    std::optional<Move> checkClock();

private:
    Answer play(Request request, Author author, const std::stop_token& stop);
    std::optional<Rejection> checkKillable(const Request& request, const Findings& findings,
                                           const std::stop_token& stop);
    void reload();
    bool record(const Move& move);
    std::optional<Move> expire();

    GameId id_;
    GameStore& store_;
    std::mutex judging_;        ///< Held while `judge_` is used.
    std::mutex moving_;         ///< Held from the first look at a request until it is stored. Taken before `judging_`.
    mutable std::mutex access_; ///< Held only while `game_` is changed or copied.
    Game game_{Setup{}};
    GameClock clock_;
    Judge judge_;
};

} // namespace duel
