#pragma once

#include "engine/room/host/feed.h"
#include "engine/room/host/rate_limit.h"

namespace duel {

/// The host's side of the protocol: it lets clients in, reads their messages, and keeps them up to date. It belongs to
/// the room's thread.
class Clients {
public:
    explicit Clients(Room& room) : room_(room), chats_(room.folder()) {}

    void add(Connection& connection);
    /// Sends each client its news, unless it has yet to read the last. Call it when the room has changed, and now and
    /// then.
    void update();

private:
    struct Client {
        Connection& connection;
        int seat = 0;
        QString tokenHash{};
        QString language{};
        std::optional<Feed> feed{};
        RateLimit messages{200, 50};
        int unreadReplies = 0;
        bool isQueued = false; ///< It has been told that it waits.
        bool isRefused = false;
    };
    using ClientPointer = std::shared_ptr<Client>;

    void receive(const ClientPointer& client, const QString& text);
    void handle(const ClientPointer& client, const message::Join& join);
    void handle(const ClientPointer& client, message::Play play);
    void handle(const ClientPointer& client, const message::Sync& sync);
    void handle(const ClientPointer& client, const message::Open& open);
    void handle(const ClientPointer& client, const message::AskHint& hint);
    void handle(const ClientPointer& client, const message::Say& say);

    /// The client's game, if it has this board there.
    HostedGame* gameOn(const Client& client, const QString& board);
    void feed(Client& client);
    void reply(Client& client, const message::Reply& reply);
    static void refuse(Client& client, const QString& why, bool mayRetry = false);
    void remove(const ClientPointer& client);

    Room& room_;
    Chats chats_;
    std::list<ClientPointer> clients_;
    std::map<QString, RateLimit> wrongCodes_; ///< By network.
    std::map<int, RateLimit> chatLines_;      ///< By seat.
    EncodedChange lastChange_;
};

} // namespace duel
