#pragma once

#include <QTimer>

#include <functional>

namespace duel {

/// A timer that calls an action at each interval, once it is started.
class RepeatingTimer : public QTimer {
public:
    RepeatingTimer(std::chrono::milliseconds interval, const std::function<void()>& action) {
        setInterval(interval);
        connect(this, &QTimer::timeout, this, action);
    }
};

/// A timer that calls an action once for each start.
class Delay : public RepeatingTimer {
public:
    Delay(std::chrono::milliseconds interval, const std::function<void()>& action) : RepeatingTimer(interval, action) {
        setSingleShot(true);
    }
};

} // namespace duel
