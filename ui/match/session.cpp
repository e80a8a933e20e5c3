#include "ui/match/session.h"

#include "engine/game/view.h"

namespace duel {
namespace {

constexpr Millis tickInterval{200};
constexpr Millis clockSaveInterval{3000};
constexpr int mutantsAddedAtOnce = 5;

} // namespace

OpenedGame openStoredGame(GameId id, WindowServices& services) {
    const auto match = std::make_shared<Match>(id, services.store, services.worker);
    const auto release = [match](const Computer* computer) { delete computer; };
    OpenedGame game{match, {new Computer(*match, services.computersWorker), release}, {}};
    if (!match->state().isOver())
        game.hold = services.editingLocks.onGame(id);
    for (const Side side : {Side::Attacker, Side::Defender})
        game.drafts[side] = services.store.drafts(id, side);
    return game;
}

Session::Session(WindowServices& services, const OpenedGame& game)
    : lock_(game.hold), match_(game.match), computer_(game.computer), state_(match_->state()),
      drafts_(services.disk, std::bind_front(&GameStore::saveDraft, &services.store, match_->id()), game.drafts),
      preparing_(services.jvm), moving_(services.jvm), trying_(services.jvm), clocking_(services.jvm),
      thinking_(services.thinking), helping_(services.thinking), checkedAt_(match_->clock()) {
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
    moving_.start([match = match_, request](const std::stop_token& stop) { return match->submit(request, stop); },
                  [this, request](const Answer& answer) { take(request, answer); },
                  [this](const Failure& failure) { emit failed(failure); });
}

void Session::take(const Request& request, const Answer& answer) {
    if (const auto* move = std::get_if<Move>(&answer)) {
        emit accepted(*move);
        drafts_.removeFor(*move);
    }
    catchUp();
    if (const auto* rejection = std::get_if<Rejection>(&answer))
        emit rejected(request, *rejection);
    prepare();
}

void Session::wakeComputer() {
    if (closing_ || state_.isOver()) {
        thinking_.drop();
    } else if (state_.isComputersTurn()) {
        thinking_.start(
            [computer = computer_](const std::stop_token& stop) { computer->play([](const Move&) {}, stop); },
            [this] { catchUp(); }, [this](const Failure& failure) { emit computerFailed(failure); });
    } else if (computerSide(state_.setup.options.mode)) {
        // What goes wrong here goes wrong again in the computer's turn, and is reported then.
        thinking_.start([computer = computer_](const std::stop_token& stop) { computer->ponder(stop); }, [] {},
                        [](const Failure&) {});
    }
}

void Session::askHint(MutantId mutant) {
    const Request request{.kind = MoveKind::Hint, .mutant = mutant};
    if (const auto refusal = match_->refusal(request)) {
        emit rejected(request, *refusal);
        return;
    }
    thinking_.drop();
    helping_.start([computer = computer_, mutant](const std::stop_token& stop) { return computer->hint(mutant, stop); },
                   [this, request](const Answer& answer) { take(request, answer); },
                   [this](const Failure& failure) { emit failed(failure); });
}

void Session::addMutants() {
    helping_.start(
        [computer = computer_](const std::stop_token& stop) {
            return computer->addMutants(
                mutantsAddedAtOnce, [](const Move&) {}, stop);
        },
        [this](int added) {
            catchUp();
            if (added == 0)
                emit foundNoMutants();
        },
        [this](const Failure& failure) {
            const std::size_t known = state_.moves.size();
            catchUp();
            if (failure.kind != Failure::Kind::Cancelled || state_.moves.size() == known)
                emit failed(failure);
        });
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
    helping_.interrupt();
}

void Session::close() {
    closing_ = true;
    setClockRunning(false);
    preparing_.drop();
    thinking_.drop();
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
    wakeComputer();
}

void Session::tick() {
    emit ticked();
    const Millis now = match_->clock();
    const bool timeIsUp = state_.deadline && now >= *state_.deadline && checkedAt_ < *state_.deadline;
    if (timeIsUp) {
        preparing_.drop();
        trying_.interrupt();
    }
    // The clock stands still while moves are being made, and each is shown by the job that makes it.
    const bool movesAreDue = moving_.isRunning() || helping_.isRunning() || state_.isComputersTurn();
    if (clocking_.isRunning() || movesAreDue || (!timeIsUp && now - checkedAt_ < clockSaveInterval))
        return;
    checkedAt_ = now;
    clocking_.start([match = match_] { match->checkClock(); }, [this] { catchUp(); },
                    [this](const Failure& failure) { reportSaving(failure); });
}

} // namespace duel
