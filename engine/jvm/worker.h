#pragma once

#include "engine/base/error.h"

#include <QJsonObject>
#include <QTemporaryDir>

#include <atomic>
#include <chrono>
#include <memory>
#include <mutex>
#include <optional>
#include <stop_token>

namespace duel {

class Child;
struct Command;

/// The sandbox cannot be had on this machine. The message says why, and how to mend it.
class SandboxUnavailable : public EngineError {
public:
    using EngineError::EngineError;
};

/// The JVM ended in the middle of a request.
class WorkerDied : public EngineError {
public:
    using EngineError::EngineError;
};

/// One long-lived JVM that compiles and runs Java. It starts on first use, and again after it has died. It keeps
/// nothing between requests, so any worker can answer any request. Calls block, and take turns if threads share it.
class Worker {
public:
    Worker();
    /// For another JVM that speaks through Server.java. The command brings its own sandbox.
    explicit Worker(const Command& command);
    ~Worker();
    Q_DISABLE_COPY_MOVE(Worker)

    /// Lets the JVM start without a sandbox where none can be had. Only for a user who has said so.
    void allowUnsandboxed() { unsandboxedAllowed_ = true; }

    /// Starts the JVM if it is not running. Throws `SandboxUnavailable`, or `EngineError` if a JDK or a jar is missing.
    void start(const std::stop_token& stop = {});

    /// The output of one of the jobs of Main.java, or nothing if it took longer than the limit; then the JVM has been
    /// ended. If the JVM dies or breaks the protocol, a new one gets the job. Throws `EngineError` if the third fails
    /// too, and `Cancelled`.
    std::optional<QJsonObject> ask(const QString& job, const QJsonObject& input, std::chrono::milliseconds limit,
                                   const std::stop_token& stop);

    /// The newest level of Java that its JDK compiles. It starts the JVM.
    int javaLevel(const std::stop_token& stop);

    /// Ends the JVM, so that the next request gets a new one.
    void retire();

    /// The process at the top of the JVM's process tree, or 0. It does not wait for a running request.
    qint64 processId() const { return processId_; }
    /// How many requests this JVM has answered, which says how warm it is.
    int answered() const { return answered_; }

private:
    void launch(const std::stop_token& stop);
    std::optional<QJsonObject> exchange(const QString& job, const QJsonObject& input, std::chrono::milliseconds limit,
                                        const std::stop_token& stop);
    QString end();

    std::unique_ptr<const Command> command_;
    std::mutex mutex_;
    std::optional<QTemporaryDir> scratch_; ///< Only without a sandbox.
    std::unique_ptr<Child> child_;
    std::atomic<qint64> processId_ = 0;
    std::atomic<int> answered_ = 0;
    std::atomic<int> javaLevel_ = 0;
    std::atomic<bool> unsandboxedAllowed_ = false;
};

} // namespace duel
