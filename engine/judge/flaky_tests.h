#pragma once

#include <QString>

#include <mutex>
#include <set>

namespace duel {

/// The tests that have ever failed on the class, by the digests of their bytecode. If such a test passes later, it is
/// flaky. Thread-safe.
class FlakyTests {
public:
    void add(const QString& digest) {
        const std::scoped_lock lock(mutex_);
        digests_.insert(digest);
    }

    bool contains(const QString& digest) const {
        const std::scoped_lock lock(mutex_);
        return digests_.contains(digest);
    }

private:
    mutable std::mutex mutex_;
    std::set<QString> digests_;
};

} // namespace duel
