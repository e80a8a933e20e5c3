#include "ui/game/session.h"

#include "engine/game/view.h"

namespace duel {
namespace {

constexpr Millis tickInterval{200};
constexpr Millis clockSaveInterval{3000};

} // namespace

OpenedGame openStoredGame(GameId id, GameStore& store, Worker& worker) {
    OpenedGame game{std::make_shared<Match>(id, store, worker), {}};
    for (const Side side : {Side::Attacker, Side::Defender})
        game.drafts[side] = store.drafts(id, side);
    return game;
}

Session::Session(Services& services, const OpenedGame& game)
    : match_(game.match), state_(match_->state()), drafts_(services, match_->id(), game.drafts),
      preparing_(services.jvm), moving_(services.jvm), trying_(services.jvm), clocking_(services.jvm),
      checkedAt_(match_->clock()) {
    ticker_.setInterval(tickInterval);
    connect(&ticker_, &QTimer::timeout, this, &Session::tick);
    connect(&drafts_, &DraftBook::failed, this, &Session::reportSaving);
    connect(&drafts_, &DraftBook::saved, this, [this] {
        if (closing_ && !clocking_.isRunning())
            emit closed();
    });
}

Session::~Session() {
    if (!ticker_.isActive())
        return;
    match_->setClockRunning(false);
    clocking_.start([match = match_] { match->checkClock(); }, [] {}, [](const Failure&) {});
}

GameState Session::view(std::optional<Side> side) const {
    return viewOf(state_, side);
}

std::optional<Millis> Session::timeLeft() const {
    if (!state_.deadline)
        return std::nullopt;
    return std::max(*state_.deadline - match_->clock(), Millis{});
}

void Session::setClockRunning(bool running) {
    running = running && !closing_;
    match_->setClockRunning(running);
    if (running)
        ticker_.start();
    else
        ticker_.stop();
}

void Session::prepare() {
    if (prepared_ || closing_ || state_.isOver() || moving_.isRunning() || trying_.isRunning())
        return;
    preparing_.start([match = match_](const std::stop_token& stop) { match->prepare(stop); },
                     [this] { prepared_ = true; }, [this](const Failure& failure) { emit preparingFailed(failure); });
}

void Session::submit(const Request& request) {
    if (moving_.isRunning() || closing_)
        return;
    preparing_.drop();
    trying_.drop();
    const auto answered = [this, request](const Answer& answer) {
        if (const auto* move = std::get_if<Move>(&answer)) {
            emit accepted(*move);
            drafts_.removeFor(*move);
        }
        catchUp();
        if (const auto* rejection = std::get_if<Rejection>(&answer))
            emit rejected(request, *rejection);
        prepare();
    };
    moving_.start([match = match_, request](const std::stop_token& stop) { return match->submit(request, stop); },
                  answered, [this](const Failure& failure) { emit failed(failure); });
}

void Session::tryOut(const Request& request) {
    if (moving_.isRunning() || closing_)
        return;
    preparing_.drop();
    const auto answered = [this, request](const std::variant<Trial, Rejection>& answer) {
        if (const auto* trial = std::get_if<Trial>(&answer))
            emit tried(request, *trial);
        else
            emit rejected(request, std::get<Rejection>(answer));
        prepare();
    };
    trying_.start([match = match_, request](const std::stop_token& stop) { return match->tryOut(request, stop); },
                  answered, [this](const Failure& failure) { emit failed(failure); });
}

void Session::cancel() {
    moving_.interrupt();
    trying_.interrupt();
}

void Session::close() {
    closing_ = true;
    setClockRunning(false);
    preparing_.drop();
    cancel();
    drafts_.save();
    // This follows any move in the queue, so the drafts are saved again once it is known whether it used them up.
    clocking_.start([match = match_] { match->checkClock(); },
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
    const std::size_t known = state_.moves.size();
    state_ = match_->state();
    if (state_.moves.size() == known)
        return;
    trying_.drop(); // Its outcome may be for the eyes of the other side.
    emit advanced(known);
}

void Session::tick() {
    emit ticked();
    const Millis now = match_->clock();
    const bool timeIsUp = state_.deadline && now >= *state_.deadline && checkedAt_ < *state_.deadline;
    if (timeIsUp) {
        preparing_.drop();
        trying_.interrupt();
    }
    if (clocking_.isRunning() || moving_.isRunning() || (!timeIsUp && now - checkedAt_ < clockSaveInterval))
        return;
    checkedAt_ = now;
    clocking_.start([match = match_] { match->checkClock(); }, [this] { catchUp(); },
                    [this](const Failure& failure) { reportSaving(failure); });
}

} // namespace duel
