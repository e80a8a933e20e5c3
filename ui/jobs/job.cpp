#include "ui/jobs/job.h"

#include "engine/base/tr.h"
#include "engine/jvm/worker.h"

#include <QPointer>

namespace duel {
namespace {

/// What the exception that is being handled means for the user.
Failure currentFailure() {
    try {
        throw;
    } catch (const Cancelled&) {
        return {Failure::Kind::Cancelled, Tr::tr("Cancelled. Nothing was changed.")};
    } catch (const SandboxUnavailable& error) {
        return {Failure::Kind::NoSandbox, error.message()};
    } catch (const InputError& error) {
        return {Failure::Kind::Input, error.message()};
    } catch (const std::exception& error) {
        return {Failure::Kind::Engine, QString::fromUtf8(error.what())};
    }
}

} // namespace

JobQueue::JobQueue() {
    setMaxThreadCount(1);
    setExpiryTimeout(-1); // A sandbox dies with the thread that started it.
}

void Job::drop() {
    stop_.request_stop();
    ++number_;
    running_ = false;
}

void Job::enqueue(const std::function<Delivery(const std::stop_token&)>& work, const OnFailure& failed) {
    drop();
    stop_ = {};
    running_ = true;
    queue_.start([work, failed, job = QPointer(this), number = number_, stop = stop_.get_token(), queue = &queue_] {
        Delivery delivery;
        try {
            delivery = work(stop);
        } catch (const std::exception&) {
            delivery = [failed, failure = currentFailure()] { failed(failure); };
        }
        const auto deliver = [job, number, delivery] {
            if (!job || job->number_ != number)
                return;
            job->running_ = false;
            delivery();
        };
        QMetaObject::invokeMethod(queue, deliver, Qt::QueuedConnection);
    });
}

} // namespace duel
