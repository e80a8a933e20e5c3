#include "engine/room/host/worker_pool.h"

namespace duel {

WorkerPool::WorkerPool(int size) {
    while (std::ssize(workers_) < size)
        workers_.push_back(std::make_unique<Worker>());
    for (const auto& worker : workers_)
        threads_.emplace_back([this, worker = worker.get()](const std::stop_token& stop) { serve(*worker, stop); });
}

WorkerPool::~WorkerPool() {
    for (std::jthread& thread : threads_)
        thread.request_stop();
}

void WorkerPool::add(Task task) {
    const std::scoped_lock lock(mutex_);
    waiting_.push_back(std::move(task));
    changed_.notify_all();
}

void WorkerPool::prepareAll(const Work& work) {
    const std::scoped_lock lock(mutex_);
    for (const auto& worker : workers_)
        preparations_[worker.get()] = work;
    changed_.notify_all();
}

int WorkerPool::waiting() const {
    const std::scoped_lock lock(mutex_);
    return static_cast<int>(waiting_.size());
}

std::set<int> WorkerPool::seatsWaitingFor(Time::duration time) const {
    const std::scoped_lock lock(mutex_);
    std::set<int> seats;
    for (const Task& task : waiting_)
        if (Time::now() - task.arrived > time)
            seats.insert(task.seat);
    return seats;
}

std::list<WorkerPool::Task>::iterator WorkerPool::nextTask() {
    constexpr std::chrono::seconds delayOfATrial{2};
    const auto mayBegin = [&](const Task& task) {
        const auto blocks = [&](const Task& other) {
            return other.seat == task.seat || (other.game == task.game && !other.isTrial && !task.isTrial);
        };
        return std::ranges::none_of(running_, blocks) &&
               std::ranges::count(running_, task.game, &Task::game) < std::max<qsizetype>(std::ssize(workers_) - 1, 1);
    };
    const auto turnOf = [&](const Task& task) {
        return std::max(task.arrived, nextTurn_[task.seat]) + (task.isTrial ? delayOfATrial : std::chrono::seconds());
    };
    auto best = waiting_.end();
    for (auto task = waiting_.begin(); task != waiting_.end(); ++task)
        if ((best == waiting_.end() || turnOf(*task) < turnOf(*best)) && mayBegin(*task))
            best = task;
    return best;
}

void WorkerPool::serve(Worker& worker, const std::stop_token& stop) {
    constexpr int pauseForTimeTaken = 4;
    std::unique_lock lock(mutex_);
    while (changed_.wait(lock, stop, [&] { return preparations_.contains(&worker) || nextTask() != waiting_.end(); }) &&
           !stop.stop_requested()) {
        if (const auto preparation = preparations_.extract(&worker)) {
            lock.unlock();
            preparation.mapped()(worker, stop);
            lock.lock();
            continue;
        }
        const auto task = nextTask();
        running_.splice(running_.end(), waiting_, task);
        lock.unlock();
        const Time::time_point begun = Time::now();
        task->work(worker, stop);
        lock.lock();
        nextTurn_[task->seat] = Time::now() + pauseForTimeTaken * (Time::now() - begun);
        running_.erase(task);
        changed_.notify_all();
    }
}

} // namespace duel
