#pragma once

#include "engine/game/setup.h"

#include <mutex>

namespace duel {

/// Playing time. It runs only while it is switched on and nothing pauses it. Any thread may use it.
class GameClock {
public:
    /// Stops the clock for as long as it lives.
    class Pause {
    public:
        explicit Pause(GameClock& clock);
        ~Pause();
        Q_DISABLE_COPY_MOVE(Pause)

    private:
        GameClock& clock_;
    };

    Millis reading() const;
    void setRunning(bool running);
    /// Moves it on to a reading, never back.
    void advanceTo(Millis reading);

private:
    using Time = std::chrono::steady_clock;

    Time::duration used(Time::time_point now) const;
    /// Books the time up to now, so that what makes the clock run may change.
    [[nodiscard]] std::unique_lock<std::mutex> settle();

    mutable std::mutex mutex_;
    Time::duration booked_{};
    Time::time_point since_;
    bool running_ = false;
    int pauses_ = 0;
};

} // namespace duel
