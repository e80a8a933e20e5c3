#pragma once

#include <algorithm>
#include <chrono>

namespace duel {

/// Allows a burst, and after it a steady rate.
class RateLimit {
public:
    RateLimit(double burst, double eachSecond) : burst_(burst), eachSecond_(eachSecond) {}

    bool isReached() const { return left() < 1; }
    bool isUnused() const { return left() >= burst_; }
    /// False, and nothing is taken, if the limit is reached.
    bool take(double cost = 1) {
        if (isReached())
            return false;
        left_ = left() - cost;
        since_ = std::chrono::steady_clock::now();
        return true;
    }

private:
    double left() const {
        return std::min(burst_,
                        left_ + eachSecond_ *
                                    std::chrono::duration<double>(std::chrono::steady_clock::now() - since_).count());
    }

    double burst_;
    double eachSecond_;
    double left_ = burst_;
    std::chrono::steady_clock::time_point since_ = std::chrono::steady_clock::now();
};

} // namespace duel
