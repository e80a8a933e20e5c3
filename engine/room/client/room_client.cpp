#include "engine/room/client/room_client.h"

#include "engine/base/language.h"
#include "engine/base/stop.h"
#include "engine/base/tr.h"
#include "engine/game/rule_sets/rule_set.h"
#include "engine/room/client/host_socket.h"
#include "engine/room/limits.h"

#include <QScopeGuard>

namespace duel {
namespace {

using Link = SeatView::Link;

constexpr int questionIdLength = 20;

} // namespace

RoomClient::RoomClient(const Invitation& invitation, const QString& dataFolder, GameStore& store,
                       std::function<void()> changed)
    : invitation_(invitation), file_(std::make_shared<SeatFile>(dataFolder, invitation)), store_(store),
      changed_(std::move(changed)) {}

std::shared_ptr<RoomClient> RoomClient::join(const Invitation& invitation, const QString& dataFolder, GameStore& store,
                                             std::function<void()> changed) {
    std::shared_ptr<RoomClient> client(new RoomClient(invitation, dataFolder, store, std::move(changed)));
    client->thread_.post([self = client.get(), url = invitation.socketUrl()] {
        self->socket_ =
            std::make_unique<HostSocket>(url, HostSocket::Callbacks{std::bind_front(&RoomClient::greet, self),
                                                                    std::bind_front(&RoomClient::receive, self),
                                                                    std::bind_front(&RoomClient::lose, self)});
    });
    return client;
}

RoomClient::~RoomClient() {
    leave();
}

void RoomClient::leave() {
    thread_.call([this] {
        changed_ = {};
        if (socket_)
            giveUp(Link::Refused, Tr::tr("You have left the room."));
        socket_.reset();
    });
}

SeatView RoomClient::seat() const {
    const std::scoped_lock lock(mutex_);
    return seat_;
}

Millis RoomClient::clock() const {
    const std::scoped_lock lock(mutex_);
    const bool runs = seat_.status.phase == RoomPhase::Running;
    return seat_.status.clock +
           (runs ? std::chrono::duration_cast<Millis>(std::chrono::steady_clock::now() - statusTime_) : Millis());
}

void RoomClient::update(const std::function<void(SeatView&)>& edit) {
    if (const std::scoped_lock lock(mutex_); edit)
        edit(seat_);
    updated_.notify_all();
    if (changed_)
        changed_();
}

void RoomClient::sendIfReady(const QString& text) {
    thread_.post([this, text] {
        if (socket_ && isReady_)
            socket_->send(text);
    });
}

void RoomClient::open(int exercise) {
    thread_.post([this, exercise] {
        exercise_ = exercise;
        if (socket_)
            socket_->send(encodeMessage(message::Open{exercise}));
    });
}

void RoomClient::askHint() {
    if (const SeatView now = seat(); now.game)
        sendIfReady(encodeMessage(message::AskHint{now.game->board(), static_cast<int>(now.status.hints.size())}));
}

SeatView RoomClient::waitUntil(const std::function<bool(const SeatView&)>& condition, const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    if (!updated_.wait(lock, stop, [&] { return seat_.isFinal() || condition(seat_); }))
        throw Cancelled();
    return seat_;
}

message::Reply RoomClient::ask(const QString& id, const QString& text, const std::stop_token& stop) {
    constexpr std::chrono::minutes longestAbsence{2};
    std::unique_lock lock(mutex_);
    const Question& question = questions_[id] = {text};
    const auto forget = qScopeGuard([&] { questions_.erase(id); });
    sendIfReady(text);
    while (!updated_.wait_for(lock, stop, longestAbsence, [&] { return question.reply || seat_.isFinal(); })) {
        throwIfStopped(stop);
        if (seat_.link != Link::Connected)
            throw EngineError(
                Tr::tr("The host has been out of reach for minutes. A move that you send again counts once."));
    }
    if (!question.reply)
        throw EngineError(seat_.problem);
    return *question.reply;
}

void RoomClient::sync(const std::stop_token& stop) {
    const QString id = randomCode(questionIdLength);
    ask(id, encodeMessage(message::Sync{id}), stop);
}

std::optional<Rejection> RoomClient::say(const QString& text, const std::stop_token& stop) {
    const QString id = randomCode(questionIdLength);
    return ask(id, encodeMessage(message::Say{id, text.left(maxChatLength + 1)}), stop).rejection;
}

void RoomClient::greet() {
    socket_->send(encodeMessage(message::Join{roomProtocolVersion, invitation_.code().left(maxChatLength),
                                              invitation_.name.left(maxChatLength), file_->token(), invitation_.side,
                                              currentLanguage(), exercise_, seat().link == Link::Reconnecting}));
}

void RoomClient::lose(const QString& why) {
    isReady_ = false;
    const bool wasAsked = std::exchange(wasAskedToRetry_, false);
    if (seat().link == Link::Joining && !wasAsked)
        return giveUp(
            Link::Unreachable,
            Tr::tr(
                "The room cannot be reached: %1. Check the link, and that you are on the same network as your teacher.")
                .arg(why));
    update([&](SeatView& seat) {
        seat.link = seat.link == Link::Joining ? Link::Joining : Link::Reconnecting;
        seat.problem = wasAsked ? seat.problem : QString();
        seat.waiting = 0;
    });
}

void RoomClient::giveUp(Link link, const QString& why) {
    socket_->stop();
    update([&](SeatView& seat) { std::tie(seat.link, seat.problem) = std::tie(link, why); });
}

void RoomClient::receive(const QString& text) try {
    std::visit([this](const auto& message) { handle(message); }, readHostMessage(text));
} catch (const std::exception& error) {
    giveUp(Link::Refused, QString::fromUtf8(error.what()));
}

void RoomClient::sendQuestionsAgain() {
    if (std::exchange(isReady_, true))
        return;
    const std::scoped_lock lock(mutex_);
    for (const auto& [id, question] : questions_)
        socket_->send(question.text);
}

void RoomClient::handle(const message::Status& status) {
    // A puzzle takes no move until the host has opened it again.
    if (status.exercises.empty())
        sendQuestionsAgain();
    update([&](SeatView& seat) {
        seat.link = Link::Connected;
        seat.problem.clear();
        seat.status = status;
        statusTime_ = std::chrono::steady_clock::now();
    });
}

void RoomClient::handle(const message::Board& board) {
    std::shared_ptr<RemoteGame> game = seat().game;
    if (!game || game->board() != board.board || !game->replace(board.view))
        game = std::make_shared<RemoteGame>(weak_from_this(), file_, board);
    sendQuestionsAgain();
    update([&](SeatView& seat) { seat.game = game; });
}

void RoomClient::handle(const message::Changed& changed) {
    if (const auto game = seat().game)
        game->apply(changed.change);
    update({});
}

void RoomClient::handle(const message::Finished& finished) {
    Setup setup = finished.setup;
    if (!isRoomGame(setup.options.mode) || !playersFitMode(setup) || number(finishing_.player) < 1 ||
        number(finishing_.player) > std::ssize(setup.players))
        throw EngineError(Tr::tr("The host sent a game that makes no sense."));
    setup.players[number(finishing_.player) - 1].kind = PlayerKind::Person;
    const GameId kept = store_.keep(finishing_.board, setup, finished.moves);
    const GameState whole = store_.load(kept).game.state();
    std::shared_ptr<RemoteGame> game = seat().game;
    if (!game || game->board() != finishing_.board || !game->finish(whole, finishing_.player, kept)) {
        game = std::make_shared<RemoteGame>(weak_from_this(), file_,
                                            message::Board{finishing_.board, viewOf(whole, finishing_.player)});
        game->finish(whole, finishing_.player, kept);
    }
    update([&](SeatView& seat) { seat.game = game; });
}

void RoomClient::handle(const message::Reply& reply) {
    update([&](SeatView& seat) {
        seat.waiting = 0;
        if (const auto asked = questions_.find(reply.id); asked != questions_.end() && !asked->second.reply)
            asked->second.reply = reply;
    });
}

void RoomClient::handle(const message::Queued& queued) {
    update([&](SeatView& seat) { seat.waiting = queued.waiting; });
}

void RoomClient::handle(const message::Chat& chat) {
    update([&](SeatView& seat) {
        if (chat.replaces)
            seat.chat.clear();
        seat.chat.insert(seat.chat.end(), chat.lines.begin(), chat.lines.end());
        seat.chat.erase(seat.chat.begin(), seat.chat.end() - std::min<qsizetype>(std::ssize(seat.chat), keptChatLines));
    });
}

void RoomClient::handle(const message::Refused& refused) {
    if (!refused.mayRetry)
        return giveUp(Link::Refused, refused.message);
    wasAskedToRetry_ = true;
    update([&](SeatView& seat) { seat.problem = refused.message; });
}

} // namespace duel
