#include "engine/match/game_clock.h"

namespace duel {

GameClock::Pause::Pause(GameClock& clock) : clock_(clock) {
    const auto lock = clock_.settle();
    ++clock_.pauses_;
}

GameClock::Pause::~Pause() {
    const auto lock = clock_.settle();
    --clock_.pauses_;
}

Millis GameClock::reading() const {
    const std::scoped_lock lock(mutex_);
    return std::chrono::duration_cast<Millis>(used(Time::now()));
}

void GameClock::setRunning(bool running) {
    const auto lock = settle();
    running_ = running;
}

void GameClock::advanceTo(Millis reading) {
    const auto lock = settle();
    booked_ = std::max<Time::duration>(booked_, reading);
}

GameClock::Time::duration GameClock::used(Time::time_point now) const {
    return running_ && pauses_ == 0 ? booked_ + (now - since_) : booked_;
}

std::unique_lock<std::mutex> GameClock::settle() {
    std::unique_lock lock(mutex_);
    const Time::time_point now = Time::now();
    booked_ = used(now);
    since_ = now;
    return lock;
}

} // namespace duel
