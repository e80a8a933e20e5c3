#pragma once

#include "engine/room/client/remote_game.h"
#include "engine/room/event_thread.h"
#include "engine/store/game_store.h"

#include <condition_variable>

namespace duel {

class HostSocket;

/// What a student knows of their seat.
struct SeatView {
    /// `Refused` and `Unreachable` are final. Only a seat that was never reached is `Unreachable`.
    enum class Link { Joining, Connected, Reconnecting, Refused, Unreachable };

    Link link = Link::Joining;
    QString problem{};
    message::Status status{};
    std::shared_ptr<RemoteGame> game{}; ///< Another one comes when the board changes.
    std::vector<message::ChatLine> chat{};
    int waiting = 0; ///< If a request has waited a while: how many wait in all.

    bool isFinal() const { return link == Link::Refused || link == Link::Unreachable; }
};

/// A seat in a room. It joins on a thread of its own, comes back whenever the connection is lost, and sends again what
/// was not answered. A finished game goes into the store. Any thread may call it.
class RoomClient : public std::enable_shared_from_this<RoomClient> {
public:
    /// `changed` is called on the client's thread, until `leave` returns. Throws `InputError` for a bad link.
    static std::shared_ptr<RoomClient> join(const Invitation& invitation, const QString& dataFolder, GameStore& store,
                                            std::function<void()> changed = {});
    ~RoomClient();
    Q_DISABLE_COPY_MOVE(RoomClient)
    void leave();

    SeatView seat() const;
    Millis clock() const;
    void open(int exercise);
    void askHint();

    // These wait, and throw `Cancelled`.
    /// It also returns once the link is final.
    SeatView waitUntil(const std::function<bool(const SeatView&)>& condition, const std::stop_token& stop = {});
    /// Sends a message that has this id. Throws `EngineError` if the seat is lost, or the host stays away for minutes.
    message::Reply ask(const QString& id, const QString& text, const std::stop_token& stop);
    /// Returns once all that has happened so far is known.
    void sync(const std::stop_token& stop = {});
    std::optional<Rejection> say(const QString& text, const std::stop_token& stop = {});

private:
    struct Question {
        QString text{};
        std::optional<message::Reply> reply{};
    };

    RoomClient(const Invitation& invitation, const QString& dataFolder, GameStore& store,
               std::function<void()> changed);

    void update(const std::function<void(SeatView&)>& edit);
    void sendIfReady(const QString& text);
    void greet();
    void lose(const QString& why);
    void giveUp(SeatView::Link link, const QString& why);
    void receive(const QString& text);
    void handle(const message::Status& status);
    void handle(const message::Board& board);
    void handle(const message::Changed& changed);
    void handle(const message::Finishing& finishing) { finishing_ = finishing; }
    void handle(const message::Finished& finished);
    void handle(const message::Reply& reply);
    void handle(const message::Queued& queued);
    void handle(const message::Chat& chat);
    void handle(const message::Refused& refused);
    void sendQuestionsAgain();

    Invitation invitation_;
    std::shared_ptr<SeatFile> file_;
    GameStore& store_;

    mutable std::mutex mutex_; ///< For this group.
    std::condition_variable_any updated_;
    SeatView seat_;
    std::map<QString, Question> questions_;
    std::chrono::steady_clock::time_point statusTime_;

    // Only the client's thread uses these.
    std::function<void()> changed_;
    std::unique_ptr<HostSocket> socket_;
    message::Finishing finishing_;
    int exercise_ = 0;
    bool isReady_ = false; ///< This connection has had its board, or needs none.
    bool wasAskedToRetry_ = false;
    EventThread thread_;
};

} // namespace duel
