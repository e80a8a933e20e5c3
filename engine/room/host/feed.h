#pragma once

#include "engine/room/browser/screen.h"
#include "engine/room/host/chats.h"
#include "engine/room/host/connection.h"
#include "engine/room/host/room.h"

namespace duel {

/// The last change that was put into words. Teammates get the same one, so it is encoded once for them.
struct EncodedChange {
    ViewChange change{};
    QString text{};
};

/// What one connection has been told of its seat. All that a client learns of the room, but for replies, is sent here.
class Feed {
public:
    Feed(Connection& connection, int seat) : connection_(connection), seat_(seat) {}

    int exercise = 0;                    ///< The puzzle that the client has open.
    int waiting = 0;                     ///< As it was last told in `Queued`.
    std::optional<BrowserScreen> screen; ///< For a browser, which gets that in place of the view.

    /// Of the board that was last sent.
    const QString& board() const { return board_; }
    /// Sends whatever has changed.
    void update(Room& room, Chats& chats, EncodedChange& last);

private:
    void sendStatus(Room& room, const HostedGame* game);
    void sendGame(Room& room, HostedGame& game, EncodedChange& last);
    void sendScreen(const Room& room);
    void sendChat(const ChatLog& log);

    Connection& connection_;
    int seat_;
    std::optional<message::Status> status_;
    QString board_;
    std::size_t moves_ = 0;
    int seating_ = 0;
    std::optional<std::size_t> chatLines_;
};

/// The name of the board that a seat has in a game. No other seat, game or room has the same.
QString boardOf(const Room& room, int seat, const HostedGame& game);

} // namespace duel
