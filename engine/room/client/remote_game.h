#pragma once

#include "engine/match/game_connection.h"
#include "engine/room/client/seat_file.h"
#include "engine/room/protocol.h"

#include <mutex>

namespace duel {

class RoomClient;

/// A board in a room. It keeps its player's view, which it gives for any viewer, and has the host judge each request.
class RemoteGame : public GameConnection {
public:
    /// Throws `EngineError` if the view makes no sense.
    RemoteGame(std::weak_ptr<RoomClient> client, std::shared_ptr<SeatFile> seat, message::Board board);

    const QString& board() const { return board_.board; }
    /// The index of the move that `send` last returned.
    std::size_t lastSent() const { return lastSent_; }
    std::size_t moves() const;
    /// Where the finished game is in the student's profile, once it is there.
    std::optional<GameId> kept() const;

    GameView view(std::optional<PlayerId> viewer) const override;
    ViewChange changeSince(const GameView& view) const override;
    GameState finishedGame() const override;
    Millis clock() override;
    void setPlaying(bool /*playing*/) override {}
    Answer send(const Request& request, const std::stop_token& stop = {}) override;
    TrialAnswer tryOut(const Request& request, const std::stop_token& stop = {}) override;
    void checkClock() override {}
    Drafts drafts(PlayerId player) override;
    void saveDraft(PlayerId player, const QString& editor, const QString& text) override;

    // For its client. They throw `EngineError`, and change nothing, if what the host sent makes no sense.
    void apply(const ViewChange& change);
    /// False if the view is not a later one of this board.
    bool replace(const GameView& view);
    bool finish(const GameState& whole, PlayerId player, GameId kept);

private:
    std::shared_ptr<RoomClient> client() const;
    message::Reply ask(Request request, bool isTrial, const std::stop_token& stop);

    std::weak_ptr<RoomClient> client_;
    std::shared_ptr<SeatFile> seat_;
    mutable std::mutex mutex_;
    message::Board board_;
    std::optional<std::pair<GameState, GameId>> finished_;
    std::vector<Request> unanswered_; ///< Moves that may have been made. One that is sent again keeps its id.
    std::atomic<std::size_t> lastSent_ = 0;
};

} // namespace duel
