#include "ui/services/progress_job.h"

#include "engine/base/tr.h"
#include "ui/widgets/notice.h"

namespace duel {

ProgressJob::ProgressJob(WindowServices& services, JobQueue& queue, Notice& notice)
    : services_(services), notice_(notice), job_(queue) {}

void ProgressJob::drop() {
    if (job_.isRunning())
        end();
    job_.drop();
}

ProgressJob::Report ProgressJob::begin(const QString& doing) {
    steps_ = std::make_shared<Steps>();
    notice_.say(Tone::Waiting, doing);
    named("cancel", notice_.offer(Tr::tr("Cancel"), [this] { job_.interrupt(); }));
    showSteps();
    ticker_.start();
    return [steps = steps_](int done, int total, const QString& what) {
        const std::scoped_lock lock(steps->mutex);
        steps->done = done;
        steps->total = total;
        steps->what = what;
    };
}

void ProgressJob::showSteps() {
    const std::scoped_lock lock(steps_->mutex);
    notice_.showProgress(steps_->done, steps_->total > 1 ? steps_->total : 0, steps_->what);
}

void ProgressJob::end() {
    ticker_.stop();
    notice_.hide();
}

} // namespace duel
