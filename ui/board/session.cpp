#include "ui/board/session.h"

#include "engine/base/tr.h"

namespace duel {
namespace {

constexpr Millis clockSaveInterval{3000};

} // namespace

OpenedGame::OpenedGame(std::shared_ptr<GameConnection> opened, EditingLock taken)
    : connection(std::move(opened)), lock(std::move(taken)) {
    for (const Player& player : connection->view(std::nullopt).players)
        if (player.kind == PlayerKind::Person)
            drafts[player.id] = connection->drafts(player.id);
}

Session::Session(WindowServices& services, const OpenedGame& game)
    : services_(services), lock_(game.lock), connection_(game.connection), view_(connection_->view(std::nullopt)),
      drafts_(services.disk, std::bind_front(&GameConnection::saveDraft, connection_), game.drafts),
      preparing_(services.jvm), moving_(services.jvm), trying_(services.jvm), clocking_(services.jvm),
      thinking_(services.thinking), helping_(services.thinking), checkedAt_(connection_->clock()) {
    connect(&drafts_, &DraftSaver::failed, this, &Session::reportSaving);
    connect(&drafts_, &DraftSaver::saved, this, [this] {
        if (closing_ && !clocking_.isRunning())
            emit closed();
    });
}

Session::~Session() {
    if (!ticker_.isActive())
        return;
    connection_->setPlaying(false);
    clocking_.start([game = connection_] { game->checkClock(); }, [] {}, [](const Failure&) {});
}

std::optional<Millis> Session::timeLeft() const {
    if (!view_.deadline)
        return std::nullopt;
    return std::max(*view_.deadline - connection_->clock(), Millis{});
}

void Session::setViewer(std::optional<PlayerId> viewer) {
    trying_.drop();
    if (viewer != view_.viewer) {
        const std::size_t known = view_.moves.size();
        view_ = connection_->view(viewer);
        // Moves that came in between have yet to be reported.
        if (view_.moves.size() > known)
            QTimer::singleShot(0, this, [this, known] { reportMoves(known); });
    }
    setPlaying(viewer && !closing_);
}

void Session::setPlaying(bool playing) {
    connection_->setPlaying(playing);
    if (playing)
        ticker_.start();
    else
        ticker_.stop();
}

void Session::prepare() {
    if (prepared_ || closing_ || view_.isOver() || moving_.isRunning() || trying_.isRunning())
        return;
    preparing_.start([game = connection_](const std::stop_token& stop) { game->prepare(stop); },
                     [this] { prepared_ = true; }, [this](const Failure& failure) { emit preparingFailed(failure); });
}

void Session::send(Request request) {
    request.player = view_.viewer.value();
    const bool asksCoach = request.kind == MoveKind::Hint;
    if (asksCoach && view_.isComputersTurn()) { // To ask would stop the computer's move.
        emit answered(request, Rejection{Reason::NotAllowed, Tr::tr("It is the computer's turn.")});
        return;
    }
    (asksCoach ? thinking_ : preparing_).drop();
    trying_.drop();
    const auto take = [this, request](const Answer& answer) {
        if (const auto* move = std::get_if<Move>(&answer); move && !isPuzzle(view_.options.mode)) {
            emit accepted(*move);
            drafts_.removeFor(*move);
        }
        catchUp();
        emit answered(request, answer);
        prepare();
    };
    (asksCoach ? helping_ : moving_)
        .start([game = connection_, request](const std::stop_token& stop) { return game->send(request, stop); }, take,
               [this](const Failure& failure) { emit failed(failure); });
    emit started();
}

void Session::tryOut(const Request& request) {
    preparing_.drop();
    trying_.start([game = connection_, request](const std::stop_token& stop) { return game->tryOut(request, stop); },
                  [this, request](const TrialAnswer& answer) {
                      emit tried(request, answer);
                      prepare();
                  },
                  [this](const Failure& failure) { emit failed(failure); });
    emit started();
}

void Session::addMutants() {
    helping_.start([game = connection_](const std::stop_token& stop) { return game->addMutants(stop); },
                   [this](int added) {
                       catchUp();
                       emit addedMutants(added);
                   },
                   [this](const Failure& failure) {
                       const std::size_t known = view_.moves.size();
                       catchUp();
                       if (failure.kind != Failure::Kind::Cancelled || view_.moves.size() == known)
                           emit failed(failure);
                   });
    emit started();
}

void Session::wakeComputer() {
    if (closing_ || view_.isOver()) {
        thinking_.drop();
    } else if (view_.isComputersTurn()) {
        thinking_.start(
            [game = connection_](const std::stop_token& stop) { game->letComputerPlay([](const Move&) {}, stop); },
            [this] { catchUp(); }, [this](const Failure& failure) { emit computerFailed(failure); });
    } else if (computerSide(view_.options.mode)) {
        // What goes wrong here goes wrong again in the computer's turn, and is reported then.
        thinking_.start([game = connection_](const std::stop_token& stop) { game->letComputerPonder(stop); }, [] {},
                        [](const Failure&) {});
    }
}

void Session::cancel() {
    moving_.interrupt();
    trying_.interrupt();
    helping_.interrupt();
}

void Session::close() {
    closing_ = true;
    setPlaying(false);
    preparing_.drop();
    thinking_.drop();
    cancel();
    drafts_.save();
    // This follows any move in the queue, so the drafts are saved again once it is known whether it used them up.
    clocking_.start([game = connection_] { game->checkClock(); },
                    [this] {
                        catchUp();
                        drafts_.save();
                    },
                    [this](const Failure& failure) { reportSaving(failure); });
}

void Session::reportSaving(const Failure& failure) {
    if (std::exchange(closing_, false))
        emit closingFailed(failure);
    else
        emit savingFailed(failure);
}

void Session::catchUp() {
    const std::size_t known = view_.moves.size();
    view_.apply(connection_->changeSince(view_));
    if (view_.moves.size() > known)
        reportMoves(known);
}

void Session::reportMoves(std::size_t first) {
    if (!isRoomGame(view_.options.mode))
        trying_.drop(); // Its outcome may be for the eyes of the other side.
    emit advanced(first);
    wakeComputer();
}

void Session::tick() {
    emit ticked();
    const Millis now = connection_->clock();
    const bool timeIsUp = view_.deadline && now >= *view_.deadline && checkedAt_ < *view_.deadline;
    if (timeIsUp) {
        preparing_.drop();
        trying_.interrupt();
    }
    // The clock stands still while moves are being made, and each is shown by the job that makes it.
    if (clocking_.isRunning() || isBusy() || view_.isComputersTurn() ||
        (!timeIsUp && now - checkedAt_ < clockSaveInterval))
        return;
    checkedAt_ = now;
    clocking_.start([game = connection_] { game->checkClock(); }, [this] { catchUp(); },
                    [this](const Failure& failure) { reportSaving(failure); });
}

} // namespace duel
