#pragma once

#include "engine/jvm/worker.h"

#include <condition_variable>
#include <list>
#include <map>
#include <set>
#include <thread>

namespace duel {

/// Sandboxed workers that serve a room's players fairly. A player has one worker at a time, and goes behind the others
/// in proportion to the time that they last took. No game gets all workers. Any thread may call it.
class WorkerPool {
public:
    using Work = std::function<void(Worker&, const std::stop_token&)>;
    using Time = std::chrono::steady_clock;

    struct Task {
        int seat = 0;
        const void* game = nullptr;
        bool isTrial = false; ///< Trials give way to moves. A game has one move at a time, and trials beside it.
        Work work{};          ///< It must not throw.
        Time::time_point arrived = Time::now();
    };

    /// No JVM starts until there is work for it. The destructor stops the work that runs, and drops the rest.
    explicit WorkerPool(int size);
    ~WorkerPool();
    Q_DISABLE_COPY_MOVE(WorkerPool)

    void add(Task task);
    /// Each worker does this before its next task.
    void prepareAll(const Work& work);
    Worker& worker(std::size_t index) { return *workers_.at(index); }

    int waiting() const;
    /// The seats with a task that has not begun after so long.
    std::set<int> seatsWaitingFor(Time::duration time) const;

private:
    void serve(Worker& worker, const std::stop_token& stop);
    std::list<Task>::iterator nextTask();

    mutable std::mutex mutex_;
    std::condition_variable_any changed_;
    std::list<Task> waiting_;
    std::list<Task> running_;
    std::map<int, Time::time_point> nextTurn_; ///< By seat.
    std::map<const Worker*, Work> preparations_;
    std::vector<std::unique_ptr<Worker>> workers_;
    std::vector<std::jthread> threads_;
};

} // namespace duel
