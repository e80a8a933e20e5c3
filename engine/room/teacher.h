#pragma once

#include "engine/game/scoring.h"
#include "engine/room/seating.h"

// What a teacher can ask of a room, and what they see of it.

namespace duel {

struct RoomCommand {
    /// `Start` also goes on after a pause. `Release` lets a student who has lost their token join by name again.
    enum class Kind {
        Show,
        Watch,
        Start,
        Pause,
        Extend,
        End,
        Lock,
        Unlock,
        Rename,
        Remove,
        Release,
        FormGames,
        Move,
        AddComputer
    };

    Kind kind = Kind::Show;
    int seat = 0;
    int game = 0; ///< For `Move`, one past the last is a new game.
    Side side = Side::Attacker;
    QString name{};
    Millis time{};
    Seating seating = Seating::Random;
    std::optional<std::size_t> knownMoves{}; ///< `Watch` gives no view if the game still has so many.
    DUEL_JSON(kind, seat, game, side, name, time, seating, knownMoves)
};

/// What a seat has done, beside what is stored of it.
struct SeatActivity {
    bool online = false;
    PlayerPoints points{};
    int solved = 0;
    QString lastMove{};
    Millis lastActive{}; ///< The room's clock at its last move or trial.
    int refusals = 0;    ///< Since its last move.

    int total() const { return points.total() + solved; }
    DUEL_JSON(online, points, solved, lastMove, lastActive, refusals)
};

struct GameActivity {
    Standing standing{};
    int liveMutants = 0;
    int mutants = 0;
    int tests = 0;
    DUEL_JSON(standing, liveMutants, mutants, tests)
};

struct RoomOverview {
    RoomState room{};
    bool served = false;
    std::vector<SeatActivity> seats{}; ///< One for each of the room's, as are the games.
    std::vector<GameActivity> games{};
    int waiting = 0;   ///< Requests that wait for a worker.
    QString problem{}; ///< The host's last failure, until a move has been stored again.
    std::optional<GameView> watched{};
    DUEL_JSON(room, served, seats, games, waiting, problem, watched)
};

/// Has the room's host carry out a command, through a socket that only this user of this machine can open. If nobody
/// serves the room, it changes the stored room instead. Throws `InputError` and `EngineError`.
RoomOverview commandRoom(const RoomFolder& folder, const RoomCommand& command = {});

/// "Computer" for the computer.
QString seatName(const Seat& seat);
/// As "idle for 6 minutes" or "refused 4 times in a row". Empty if all is well.
QString concernAbout(const RoomOverview& overview, std::size_t seat);

} // namespace duel
