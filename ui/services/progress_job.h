#pragma once

#include "ui/jobs/timers.h"
#include "ui/services/services.h"

namespace duel {

/// Long work that a notice follows: with a progress bar and Cancel while it runs, and with `showFailure` if it fails.
class ProgressJob : public QObject {
public:
    /// `done` of `total` steps are finished, and the next is about `what`. Any thread may call it.
    using Report = std::function<void(int done, int total, const QString& what)>;

    ProgressJob(WindowServices& services, JobQueue& queue, Notice& notice);

    /// The work takes a stop token, after a `Report` if it has steps, and must own what it uses. It replaces any that
    /// is running. The notice is hidden before `done` is called.
    template <typename Work, typename OnDone>
    void start(const QString& doing, Work work, OnDone done) {
        const auto run = [work, report = begin(doing)](const std::stop_token& stop) {
            if constexpr (std::is_invocable_v<Work, Report, std::stop_token>)
                return work(report, stop);
            else
                return work(stop);
        };
        job_.start(
            run,
            [this, done](const auto&... result) {
                end();
                done(result...);
            },
            [=, this](const Failure& failure) {
                ticker_.stop();
                showFailure(notice_, failure, services_, [=, this] { start(doing, work, done); });
            });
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

    WindowServices& services_;
    Notice& notice_;
    Job job_;
    std::shared_ptr<Steps> steps_;
    RepeatingTimer ticker_{Millis(100), [this] { showSteps(); }};
};

} // namespace duel
