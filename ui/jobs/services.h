#pragma once

#include "ui/jobs/job.h"

namespace duel {

class GameStore;
class Notice;
class Worker;

/// The engine as the pages reach it: only from jobs on these queues.
struct WindowServices {
    GameStore& store;
    Worker& worker;
    Worker& computersWorker;
    JobQueue disk{}; ///< For work that never waits for the JVM.
    JobQueue jvm{};
    JobQueue thinking{}; ///< For work in the computer's worker.
};

/// Shows a failure with its cures: to try again and, where there is no sandbox, to run without one.
void showFailure(Notice& notice, const Failure& failure, WindowServices& services, const std::function<void()>& retry);

} // namespace duel
