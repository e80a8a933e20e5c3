#pragma once

#include "ui/services/services.h"

#include <QTimer>

#include <mutex>

namespace duel {

/// Long work that a notice follows: with a progress bar and Cancel while it runs, and with its cures if it fails.
class ProgressJob : public QObject {
public:
    /// `done` of `total` steps are finished, and the next is about `what`. Any thread may call it.
    using Report = std::function<void(int done, int total, const QString& what)>;

    ProgressJob(WindowServices& services, JobQueue& queue, Notice& notice);

    /// The work takes a `Report` and a stop token, and must own what it uses. It replaces any that is running. The
    /// notice is hidden before `done` is called.
    template <typename Work, typename OnDone>
    void start(const QString& doing, Work work, OnDone done) {
        job_.start([work, report = begin(doing)](const std::stop_token& stop) { return work(report, stop); },
                   [this, done](const auto&... result) {
                       end();
                       done(result...);
                   },
                   [=, this](const Failure& failure) { fail(failure, [=, this] { start(doing, work, done); }); });
    }

    bool isRunning() const { return job_.isRunning(); }
    /// Stops the work, and delivers nothing.
    void drop();

private:
    struct Steps {
        std::mutex mutex;
        int done = 0;
        int total = 0;
        QString what;
    };

    Report begin(const QString& doing);
    void showSteps();
    void end();
    void fail(const Failure& failure, const std::function<void()>& retry);

    WindowServices& services_;
    Notice& notice_;
    Job job_;
    std::shared_ptr<Steps> steps_;
    QTimer ticker_;
};

} // namespace duel
