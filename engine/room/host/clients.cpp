#include "engine/room/host/clients.h"

#include "engine/base/language.h"
#include "engine/base/log.h"
#include "engine/base/tr.h"
#include "engine/room/browser/answers.h"
#include "engine/room/host/changes.h"

namespace duel {
namespace {

QString seatWasReleased() {
    return Tr::tr("The teacher has released your seat. If it is still yours, join again.");
}

void checkRequest(const QString& id, const Request& request) {
    constexpr int longestId = 64;
    if (id.isEmpty() || id.size() > longestId || !request.source.isValidUtf16() || !request.witness.isValidUtf16())
        throw JsonError("needs an id of 1 to 64 characters, and texts of valid Unicode", "request");
}

} // namespace

void Clients::add(Connection& connection) {
    const ClientPointer client = clients_.emplace_back(std::make_shared<Client>(Client{connection}));
    connection.onMessage = [this, client](const QString& text) { receive(client, text); };
    connection.onClosed = [this, client] { remove(client); };
}

void Clients::remove(const ClientPointer& client) {
    client->isRefused = true;
    clients_.remove(client);
    if (client->seat > 0 && std::ranges::count(clients_, client->seat, &Client::seat) == 0)
        room_.setOnline(client->seat, false);
}

void Clients::refuse(Client& client, const QString& why, bool mayRetry) {
    if (std::exchange(client.isRefused, true))
        return;
    client.connection.send(encodeMessage(message::Refused{why, mayRetry}));
    client.connection.close();
}

void Clients::fail(Client& client, const std::exception& error) {
    const LanguageScope language(client.language);
    qCWarning(logGame).noquote() << (room_.games().problem = QString::fromUtf8(error.what()));
    refuse(client, Tr::tr("The host could not store this. Tell your teacher."), true);
}

void Clients::receive(const ClientPointer& client, const QString& text) {
    constexpr double charactersOfAMessage = 20'000;
    const LanguageScope language(client->language);
    if (!client->messages.take(1 + static_cast<double>(text.size()) / charactersOfAMessage))
        return refuse(*client, Tr::tr("You are sending too much. Wait a moment."), true);
    try {
        ClientMessage message = readClientMessage(text);
        const bool joins =
            std::holds_alternative<message::Join>(message) || std::holds_alternative<message::BrowserJoin>(message);
        if (joins == (client->seat > 0))
            return refuse(*client, Tr::tr("A connection joins once, before all else."));
        std::visit([&](auto& each) { handle(client, std::move(each)); }, message);
    } catch (const JsonError& error) {
        refuse(*client, Tr::tr("The host cannot read this message: %1").arg(error.message().left(maxChatLength)));
    } catch (const std::exception& error) {
        fail(*client, error);
    }
}

void Clients::handle(const ClientPointer& client, const message::Join& join, bool isBrowser) {
    const LanguageScope language(client->language = join.language);
    if (join.version != roomProtocolVersion)
        return refuse(*client,
                      Tr::tr("The room speaks version %1 of the protocol, and your program version %2. Use the same "
                             "release of Mutant Duel as your teacher.")
                          .arg(roomProtocolVersion)
                          .arg(join.version));
    int seat = seatWithToken(room_.state(), join.token);
    if (seat == 0 && join.returns)
        return refuse(*client, seatWasReleased());
    if (seat == 0) {
        // While they are slowed down, right codes wait too, or the answer would tell them apart.
        std::erase_if(wrongCodes_, [](const auto& each) { return each.second.isUnused(); });
        RateLimit& wrong = wrongCodes_.try_emplace(client->connection.network(), 10, 0.5).first->second;
        if (wrong.isReached())
            return refuse(*client, Tr::tr("Too many wrong codes have come from your address. Wait a moment."), true);
        if (!isCodeOf(room_.state(), join.code) && wrong.take())
            return refuse(*client, Tr::tr("The code is wrong. Check the end of the link."));
        RoomState next = room_.state();
        next.clock = room_.clock();
        try {
            seat = takeSeat(next, join);
        } catch (const InputError& error) {
            return refuse(*client, error.message());
        }
        room_.change([&](RoomState& room) { room = next; });
    }
    if (room_.seat(seat).removed)
        return refuse(*client, Tr::tr("The teacher has removed you from the room."));

    const auto isOwn = [seat](const ClientPointer& other) { return other->seat == seat && !other->isRefused; };
    if (std::ranges::count_if(clients_, isOwn) >= maxConnectionsOfASeat)
        refuse(**std::ranges::find_if(clients_, isOwn), Tr::tr("Your seat is in use in other windows."));
    client->seat = seat;
    client->tokenHash = hashOfToken(join.token);
    client->feed.emplace(client->connection, seat);
    if (isBrowser) {
        client->feed->screen.emplace();
        questions_.prepare();
    }
    client->connection.trust();
    room_.setOnline(seat, true);
    handle(client, message::Open{join.exercise});
}

HostedGame* Clients::gameOn(const Client& client, const QString& board) {
    HostedGame* game = room_.gameOf(client.seat, client.feed->exercise);
    return game && boardOf(room_, client.seat, *game) == board ? game : nullptr;
}

HostedGame* Clients::gameOnScreen(const Client& client, const QString& board) {
    return client.feed->screen && client.feed->board() == board ? gameOn(client, board) : nullptr;
}

void Clients::handle(const ClientPointer& client, message::Play play) {
    checkRequest(play.request.id, play.request);
    play.request.language = client->language;
    // Each repetition of a move keeps this until the move is judged, so it has none of the texts.
    const message::Play brief{play.board, {play.request.kind, {}, play.request.witness.left(1)}};
    const auto done = [this, client, brief](const message::Reply& answer) { reply(*client, brief, answer); };
    if (HostedGame* game = gameOn(*client, play.board))
        room_.play(client->seat, *game, play, done);
    else
        done({.id = play.request.id,
              .rejection = Rejection{Reason::NotAllowed, Tr::tr("You do not sit at this board now.")}});
}

void Clients::handle(const ClientPointer& client, const message::Ask& question) {
    checkRequest(question.id, question.request);
    constexpr qint64 mostUnsent = 1 << 20;
    RateLimit& characters = answered_.try_emplace(client->seat, 8e6, 500e3).first->second;
    const auto done = [this, client, &characters, id = question.id](const QJsonValue& found) {
        answer(*client, [&] {
            QString text = encodeMessage(message::Told{id, found});
            characters.take(static_cast<double>(text.size()));
            return text;
        });
    };
    HostedGame* game = gameOnScreen(*client, question.board);
    if (game && !characters.isReached() && client->connection.unsent() < mostUnsent)
        questions_.ask(client->seat, *game, client->feed->screen->view().value(), question, done);
    else
        done({});
}

void Clients::handle(const ClientPointer& client, const message::Sync& sync) {
    reply(*client, {sync.id});
}

void Clients::handle(const ClientPointer& client, const message::Open& open) {
    client->feed->exercise = std::clamp(open.exercise, 0, static_cast<int>(room_.games().exercises().size()) - 1);
    update();
}

void Clients::handle(const ClientPointer& client, const message::AskHint& hint) {
    if (HostedGame* game = gameOn(*client, hint.board);
        game && game->puzzle && hint.known == game->hintsUsed && room_.state().phase == RoomPhase::Running)
        room_.games().useHint(room_.seat(client->seat), *game);
    update();
}

void Clients::handle(const ClientPointer& client, const message::Say& say) {
    const Seat& seat = room_.seat(client->seat);
    const QString text = say.text.simplified();
    QString why;
    if (!seat.place())
        why = Tr::tr("You have no team to talk to.");
    else if (text.isEmpty() || text.size() > maxChatLength || !text.isValidUtf16())
        why = Tr::tr("A message has 1 to %1 characters.").arg(maxChatLength);
    else if (!chatLines_.try_emplace(client->seat, 10, 0.5).first->second.take())
        why = Tr::tr("You are sending too much. Wait a moment.");
    else
        chats_.add(*seat.place(), {seat.name, text});
    reply(*client, {.id = say.id,
                    .rejection = why.isEmpty() ? std::nullopt : std::optional(Rejection{Reason::NotAllowed, why})});
    update();
}

void Clients::feed(Client& client) {
    const LanguageScope language(client.language);
    try {
        if (room_.seat(client.seat).removed)
            refuse(client, Tr::tr("The teacher has removed you from the room."));
        else if (!room_.seat(client.seat).tokens.contains(client.tokenHash))
            refuse(client, seatWasReleased());
        else
            client.feed->update(room_, chats_, lastChange_);
    } catch (const std::exception& error) {
        fail(client, error);
    }
}

void Clients::reply(Client& client, const message::Reply& reply) {
    answer(client, [&] { return encodeMessage(reply); });
}

void Clients::reply(Client& client, const message::Play& play, const message::Reply& reply) {
    if (!client.feed->screen)
        return this->reply(client, reply);
    answer(client, [&] {
        const LanguageScope language(client.language);
        // The view of a board that the browser has left lacks the move. It asks again when it comes back.
        const bool isShown = gameOnScreen(client, play.board) != nullptr;
        return encodeMessage(message::Told{
            reply.id, isShown ? resultOfPlay(reply, play.request, *client.feed->screen->view()) : QJsonValue()});
    });
}

void Clients::answer(Client& client, const std::function<QString()>& text) try {
    constexpr int mostUnreadReplies = 200;
    if (client.isRefused)
        return;
    client.unreadReplies = client.connection.unsent() == 0 ? 0 : client.unreadReplies + 1;
    if (client.unreadReplies > mostUnreadReplies)
        return refuse(client, Tr::tr("You are sending too much. Wait a moment."), true);
    feed(client);
    if (!client.isRefused)
        client.connection.send(text());
} catch (const std::exception& error) {
    fail(client, error);
}

void Clients::update() {
    constexpr qint64 mostUnsentToOne = 64 << 10;
    constexpr qint64 mostUnsentToAll = 128 << 20;
    constexpr std::chrono::seconds longWait{1};
    const std::set<int> queued = room_.games().pool().seatsWaitingFor(longWait);
    qint64 unsent = 0;
    for (const ClientPointer& client : clients_)
        unsent += client->connection.unsent();
    for (const ClientPointer& client : clients_) {
        const qint64 before = client->connection.unsent();
        if (client->seat == 0 || client->isRefused || before > mostUnsentToOne)
            continue;
        // The whole of a large game goes to a few at a time.
        if (unsent < mostUnsentToAll || room_.state().phase != RoomPhase::Ended)
            feed(*client);
        unsent += client->connection.unsent() - before;
        if (const bool waits = queued.contains(client->seat); (client->feed->waiting > 0) != waits) {
            client->feed->waiting = waits ? room_.games().pool().waiting() : 0;
            client->connection.send(encodeMessage(message::Queued{client->feed->waiting}));
        }
    }
}

} // namespace duel
