#pragma once

#include "engine/base/stop.h"

#include <QObject>
#include <QThreadPool>

#include <functional>
#include <stop_token>

namespace duel {

/// Why background work gave no result.
struct Failure {
    enum class Kind { Engine, Input, NoSandbox, Cancelled };

    Kind kind = Kind::Engine;
    QString message{};
};

/// A background thread that does its work in order. Its destructor waits for the work that is left.
class JobQueue : public QThreadPool {
public:
    JobQueue();
};

/// A queue for short requests to a shared worker. Stopping a request may restart the JVM, so requests are stopped
/// only when the queue is destroyed.
class SharedWorkerQueue : public JobQueue {
public:
    ~SharedWorkerQueue() override { stop_.request_stop(); }

    std::stop_token stopToken() const { return stop_.get_token(); }

private:
    std::stop_source stop_;
};

/// One purpose for which work is done in the background. Each start has a number, and only the latest one's outcome
/// is delivered, on this object's thread and while it lives.
class Job : public QObject {
public:
    using OnFailure = std::function<void(const Failure&)>;

    explicit Job(JobQueue& queue) : queue_(queue) {}
    ~Job() override { stop_.request_stop(); }
    Q_DISABLE_COPY_MOVE(Job)

    /// Work that takes a stop token is stopped when it becomes stale. Work that takes none, such as saving, is always
    /// done. It may outlive the job, so it must own what it uses.
    template <typename Work, typename OnDone>
    void start(Work work, OnDone done, const OnFailure& failed) {
        if constexpr (std::is_invocable_v<Work, std::stop_token>) {
            enqueue(
                [=](const std::stop_token& stop) {
                    throwIfStopped(stop);
                    return deliveryOf([&] { return work(stop); }, done);
                },
                failed);
        } else {
            enqueue([=](const std::stop_token&) { return deliveryOf(work, done); }, failed);
        }
    }

    bool isRunning() const { return running_; }
    /// Asks the work to stop. Its outcome is still delivered: its result if it was too late to stop, or a failure.
    void interrupt() { stop_.request_stop(); }
    /// Asks the work to stop, and delivers nothing.
    void drop();

private:
    using Delivery = std::function<void()>;

    template <typename Work, typename OnDone>
    static Delivery deliveryOf(const Work& work, const OnDone& done) {
        if constexpr (std::is_void_v<std::invoke_result_t<Work>>) {
            work();
            return done;
        } else {
            return [done, result = work()] { done(result); };
        }
    }

    void enqueue(const std::function<Delivery(const std::stop_token&)>& work, const OnFailure& failed);

    JobQueue& queue_;
    std::stop_source stop_;
    quint64 number_ = 0;
    bool running_ = false;
};

} // namespace duel
