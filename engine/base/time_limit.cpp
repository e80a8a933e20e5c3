#include "engine/base/time_limit.h"

#include <condition_variable>
#include <mutex>

namespace duel {

TimeLimit::TimeLimit(std::optional<Deadline> deadline, const std::stop_token& outer)
    : withOuter_(outer, [this] { source_.request_stop(); }) {
    if (deadline)
        timer_ = std::jthread([this, end = *deadline](const std::stop_token& destroyed) {
            std::mutex mutex;
            std::unique_lock lock(mutex);
            std::condition_variable_any().wait_until(lock, destroyed, end, [] { return false; });
            source_.request_stop();
        });
}

} // namespace duel
