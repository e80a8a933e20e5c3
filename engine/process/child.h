#pragma once

#include <QByteArray>
#include <QStringList>

#include <chrono>
#include <optional>
#include <stop_token>
#include <thread>

namespace duel {

struct Command {
    QString program{}; ///< An absolute path.
    QStringList arguments{};
    QStringList environment{}; ///< All of it, as NAME=value.
    QString folder = "/";
    qsizetype keptBytes = 16 << 10; ///< Of more output than this, the middle is dropped.
    QByteArray attachment{};        ///< Up to 4 kB that the child can read from descriptor 3.
};

/// A process in a session of its own, with a two-way socket as its standard input. What it prints is kept, up to a cap.
/// Destroying it kills its whole process group. One thread at a time may use it.
class Child {
public:
    using Deadline = std::chrono::steady_clock::time_point;

    /// The child closed the socket, which it does by dying, or sent a line of absurd length.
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

    /// Kills the child if it still runs, and all that it started, and returns what it printed.
    QString finish();

private:
    void keep(int output, qsizetype keptBytes);

    int pid_ = 0;
    int socket_ = -1;
    QByteArray printed_;
    /// Starts the child and outlives it, since a request to die with the parent is tied to the starting thread.
    std::thread keeper_;
};

} // namespace duel
