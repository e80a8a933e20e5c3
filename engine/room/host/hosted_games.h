#pragma once

#include "engine/game/scoring.h"
#include "engine/opponent/computer.h"
#include "engine/packs/play/puzzle.h"
#include "engine/room/host/worker_pool.h"
#include "engine/room/room_folder.h"

namespace duel {

/// A game of teams, a melee, or one student's puzzle.
struct HostedGame {
    std::shared_ptr<Match> match{}; ///< Null while a puzzle is being opened.
    std::shared_ptr<Puzzle> puzzle{};
    std::unique_ptr<Computer> computer{};
    int exercise = 0;
    int waitingMoves = 0;
    int seating = 0; ///< It goes up whenever the players change.
    Tally tally{};
    QString finished{}; ///< The message, once it has been made.
    // Of a puzzle:
    int attempts = 0;
    int hintsUsed = 0;
    bool isOpening = false;
};

/// By exercise, whether it was solved. Where the answer is withheld, a wrong judgement ends a puzzle too.
using EndedPuzzles = std::map<int, bool>;

/// The games and puzzles of a room, and the workers that judge them. It belongs to the host's thread, where it also
/// calls back. Only `compiled` waits for a JVM.
class HostedGames {
public:
    using Post = std::function<void(const std::function<void()>&)>;
    using OnReply = std::function<void(const message::Reply&)>;

    /// `post` runs a function on the host's thread. `changed` is called there when a game has changed.
    HostedGames(const RoomFolder& folder, const RoomState& room, Post post, std::function<void()> changed);

    /// As students get them, which depends on whether the room has hints.
    const std::vector<Exercise>& exercises() const { return exercises_; }
    bool isRightEnding(int exercise, const Submission& last) const;
    /// Starts and warms the workers.
    void prepare();

    // These wait for the disk, and throw `EngineError`.
    GameId createGame();
    HostedGame& game(GameId id);
    /// For a student's puzzles.
    int createProfile();
    EndedPuzzles endedBy(const Seat& seat);
    void useHint(const Seat& seat, HostedGame& puzzle);

    /// Begins to open it, unless that has been done.
    HostedGame& puzzle(int seatNumber, const Seat& seat, int exercise);

    /// The request has its player and its id.
    void play(HostedGame& game, int seat, const Request& request, const OnReply& done);
    void tryOut(HostedGame& game, int seat, const Request& request, const OnReply& done);
    /// Lets the computer think of a move for a player, which is then played like any other.
    void chooseMove(HostedGame& game, int seat, PlayerId player, const std::function<void(const Request&)>& done);

    /// It may wait for the worker. Any thread may call it.
    std::shared_ptr<const CompiledExercise> compiled(int exercise, Worker& worker, const std::stop_token& stop);
    WorkerPool& pool() { return pool_; }
    /// Runs a function on the host's thread. Any thread may call it.
    void post(const std::function<void()>& work) const { post_(work); }
    /// The last failure, until a move is made again.
    QString problem;

private:
    using Job = std::function<message::Reply(Worker&, const std::stop_token&)>;

    /// Failures become replies.
    WorkerPool::Work guarded(const Request& request, const Job& job, const OnReply& done);
    std::shared_ptr<ProgressStore> progressOf(const Seat& seat) const;
    QString idOf(int exercise) const { return "room/" + exercises_.at(exercise).name; }
    Computer& computerOf(HostedGame& game);

    RoomFolder folder_;
    Post post_;
    std::function<void()> changed_;
    std::vector<Exercise> exercises_;
    GameStore store_;
    std::map<GameId, HostedGame> games_;
    std::map<std::pair<int, int>, HostedGame> puzzles_; ///< By seat and exercise.
    std::mutex compiling_;
    std::map<int, std::shared_ptr<const CompiledExercise>> compiled_;
    // Last, so that their work has stopped before the rest goes.
    WorkerPool thinking_{1}; ///< The computer's, so that no student waits for it.
    WorkerPool pool_;
};

} // namespace duel
