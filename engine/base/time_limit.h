#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <thread>

namespace duel {

using Deadline = std::chrono::steady_clock::time_point;

/// A token that stops at a deadline, if there is one, and also when another token does.
class TimeLimit {
public:
    TimeLimit(std::optional<Deadline> deadline, const std::stop_token& outer);

    std::stop_token token() const { return source_.get_token(); }

private:
    std::stop_source source_;
    std::stop_callback<std::function<void()>> withOuter_;
    std::jthread timer_;
};

} // namespace duel
