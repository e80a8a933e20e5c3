#pragma once

#include <QThread>

#include <functional>
#include <future>

namespace duel {

/// A thread with an event loop, for sockets whose users have none or must not wait. What has been posted but not run
/// when it is destroyed is dropped.
class EventThread {
public:
    EventThread() {
        context_.moveToThread(&thread_);
        thread_.start();
    }
    ~EventThread() {
        call([this] { context_.moveToThread(nullptr); });
        thread_.quit();
        thread_.wait();
    }
    Q_DISABLE_COPY_MOVE(EventThread)

    void post(const std::function<void()>& work) { QMetaObject::invokeMethod(&context_, work, Qt::QueuedConnection); }

    /// From another thread. It waits for the work, and throws what that throws.
    void call(const std::function<void()>& work) {
        const auto task = std::make_shared<std::packaged_task<void()>>(work);
        std::future<void> done = task->get_future();
        post([task] { (*task)(); });
        done.get();
    }

private:
    QThread thread_;
    QObject context_;
};

} // namespace duel
