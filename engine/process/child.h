#pragma once

#include "engine/process/child_socket.h"

#include <QStringList>

#include <condition_variable>
#include <functional>
#include <future>
#include <optional>
#include <stop_token>
#include <thread>

namespace duel {

struct Command {
    QString program{}; ///< An absolute path.
    QStringList arguments{};
    QStringList environment{}; ///< The whole environment, as NAME=value. The last value of a name counts.
    QString folder = "/";
    qsizetype keptBytes = 16 << 10; ///< Of more output than this, the middle is dropped.
    QByteArray attachment{};        ///< Up to 4 kB that the child can read from descriptor 3.
    /// Runs in the new process, before its program, which is not started if it returns false. The process then shares
    /// our memory and has a tiny stack, so it may do little more than system calls.
    std::function<bool()> confine{};
    std::function<bool(qint64 process)> mustBeKilled{}; ///< Asked ten times a second.
};

/// A process in a session of its own, with a two-way socket as its standard input. Its output is kept, up to a limit.
/// It is killed with this object, and when this program dies. When it ends, its whole process group is killed. One
/// thread at a time may use the object, and needs no event loop.
class Child {
public:
    using Deadline = std::chrono::steady_clock::time_point;

    /// The child closed the socket, usually by dying, or sent a line of more than 128 MiB.
    struct Gone {};

    /// Throws `EngineError` if the program cannot be started.
    explicit Child(const Command& command);
    ~Child();
    Q_DISABLE_COPY_MOVE(Child)

    qint64 processId() const { return pid_; }
    bool hasHungUp() const;

    /// Sends a line and returns the next line that the child sends, or nothing at the deadline. Throws `Gone`, and
    /// `Cancelled` if a stop was requested and the answer does not come at once.
    std::optional<QByteArray> exchange(const QByteArray& line, Deadline deadline, const std::stop_token& stop);

    /// Ends the child's input and waits for it to exit. Returns its exit status (128 and the signal's number after a
    /// signal), or nothing at the deadline. Throws `Cancelled`.
    std::optional<int> wait(Deadline deadline, const std::stop_token& stop) const;

    /// Kills the child if it still runs, and returns its output.
    QString finish();

private:
    void run(const Command& command, std::promise<QString> started);

    ChildSocket socket_;
    qint64 pid_ = 0;
    QByteArray printed_;
    mutable std::mutex mutex_; ///< Guards `status_`.
    mutable std::condition_variable_any ended_;
    std::optional<int> status_;
    /// Owns the QProcess until the child ends. Linux kills the child when the thread that started it ends.
    std::jthread owner_;
};

} // namespace duel
