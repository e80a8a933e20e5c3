#pragma once

#include "engine/room/host/hosted_games.h"
#include "engine/room/teacher.h"

namespace duel {

/// A room on its host, without the network: its seats, its clock and its games. It belongs to one thread.
class Room {
public:
    /// The caller holds the room's lock. See `HostedGames` for the two functions.
    Room(const RoomFolder& folder, const HostedGames::Post& post, std::function<void()> changed);

    const RoomFolder& folder() const { return folder_; }
    const RoomState& state() const { return state_; }
    const Seat& seat(int number) const { return state_.seats.at(number - 1); }
    HostedGames& games() { return games_; }
    Millis clock() const { return clock_.reading(); }

    /// Changes a copy of the state, brings the games into line with it, and stores it. If any of that throws, the state
    /// stays as it was.
    void change(const std::function<void(RoomState&)>& edit);
    RoomOverview carryOut(const RoomCommand& command);

    /// From now on the clock runs, and the workers are kept warm.
    void serve();
    /// Call it a few times a second. It ends games whose time is up, stores the clock, and lets the computer move.
    void tick();

    void setOnline(int seat, bool online);
    /// The game that a seat plays now, or its puzzle. Null if it has none yet.
    HostedGame* gameOf(int seat, int exercise);
    const EndedPuzzles& endedPuzzlesOf(int seat) { return live_[seat].ended; }
    /// As the request of that seat's player, whatever player it names.
    void play(int seat, HostedGame& game, message::Play wanted, const HostedGames::OnReply& done);

private:
    struct LiveSeat {
        bool online = false;
        int waiting = 0;
        int refusals = 0;
        Millis lastActive{};
        EndedPuzzles ended{};
        std::multimap<QString, HostedGames::OnReply> awaited{}; ///< The moves that are being judged, by id.
        QString lastAttempt{};
    };

    HostedGame& game(const RoomState& room, int number) { return games_.game(GameId{room.games.at(number - 1)}); }
    bool isTimeUp() const { return state_.deadline && clock() >= *state_.deadline; }
    void seatPlayers(RoomState& room);
    void updatePlayers(const RoomState& room, int number);
    void endGames();
    void letComputersPlay();
    std::optional<Rejection> refusal(int seat, const HostedGame& game, const message::Play& wanted);
    SeatActivity activityOf(int seat);

    RoomFolder folder_;
    RoomState state_;
    std::function<void()> changed_;
    std::map<int, LiveSeat> live_;
    GameClock clock_;
    bool served_ = false;
    HostedGames games_;
};

} // namespace duel
