#pragma once

#include "engine/room/browser/questions.h"
#include "engine/room/host/feed.h"
#include "engine/room/host/rate_limit.h"

namespace duel {

/// The host's side of the protocol: it lets clients in, reads their messages, and keeps them up to date. It belongs to
/// the room's thread.
class Clients {
public:
    explicit Clients(Room& room) : room_(room), chats_(room.folder()), questions_(room) {}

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
        bool isRefused = false;
    };
    using ClientPointer = std::shared_ptr<Client>;

    void receive(const ClientPointer& client, const QString& text);
    void handle(const ClientPointer& client, const message::Join& join, bool isBrowser = false);
    void handle(const ClientPointer& client, const message::BrowserJoin& join) { handle(client, join, true); }
    void handle(const ClientPointer& client, message::Play play);
    void handle(const ClientPointer& client, const message::Sync& sync);
    void handle(const ClientPointer& client, const message::Open& open);
    void handle(const ClientPointer& client, const message::AskHint& hint);
    void handle(const ClientPointer& client, const message::Say& say);
    void handle(const ClientPointer& client, const message::Ask& question);

    /// The client's game, if it has this board there.
    HostedGame* gameOn(const Client& client, const QString& board);
    /// The same, if the client is a browser that has been sent this board.
    HostedGame* gameOnScreen(const Client& client, const QString& board);
    void feed(Client& client);
    void reply(Client& client, const message::Reply& reply);
    void reply(Client& client, const message::Play& play, const message::Reply& reply);
    /// Sends the client's news, and then the text, unless the client does not read its answers.
    void answer(Client& client, const std::function<QString()>& text);
    static void refuse(Client& client, const QString& why, bool mayRetry = false);
    /// The cause goes only to the teacher.
    void fail(Client& client, const std::exception& error);
    void remove(const ClientPointer& client);

    Room& room_;
    Chats chats_;
    Questions questions_;
    std::list<ClientPointer> clients_;
    std::map<QString, RateLimit> wrongCodes_; ///< By network.
    std::map<int, RateLimit> chatLines_;      ///< By seat.
    std::map<int, RateLimit> answered_;       ///< The characters of the answers to questions, by seat.
    EncodedChange lastChange_;
};

} // namespace duel
