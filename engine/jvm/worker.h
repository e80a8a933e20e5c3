#pragma once

#include "engine/base/json.h"
#include "engine/base/scratch_folder.h"

#include <atomic>
#include <chrono>
#include <memory>
#include <mutex>
#include <optional>
#include <stop_token>

namespace duel {

class Child;
struct Command;

/// Of docs/worker-protocol.md. Raise it here and in Server.java whenever a message changes.
constexpr int workerProtocolVersion = 3;

enum class WorkerJob { Hello, Compile, Lookup, Run, Search, CompileProject, RunProject };

/// No sandbox can be made on this machine. The message says why, and how to mend it.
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
    /// See `JavaInstallation`. No budget counts the work of the libraries, and their static state outlasts a run.
    explicit Worker(QStringList libraries);
    Worker();
    /// For the JVM of an analysis, which keeps state and is not restarted in the middle of a request. The command
    /// brings its own sandbox.
    explicit Worker(const Command& command);
    ~Worker();
    Q_DISABLE_COPY_MOVE(Worker)

    /// Lets the JVM start without a sandbox where none can be made. It needs the user's consent.
    void allowUnsandboxed() { unsandboxedAllowed_ = true; }

    /// Starts the JVM if it is not running. Throws `SandboxUnavailable`, or `EngineError` if a JDK or a jar is missing
    /// or the worker has another version of the protocol.
    void start(const std::stop_token& stop = {});

    /// Sends a message, whose type names its `job` and its `Output`. Returns nothing, and ends the JVM, if the job
    /// takes longer than the limit. If the JVM dies, a new one gets the job. Throws `WorkerDied` if the third dies too,
    /// `EngineError` if either side cannot read the other's message, and `Cancelled`.
    template <typename Input>
    std::optional<typename Input::Output> ask(const Input& input, std::chrono::milliseconds limit,
                                              const std::stop_token& stop) {
        try {
            const std::optional<QJsonValue> output = send(Input::job, toJson(input), limit, stop);
            return output ? std::optional(fromJson<typename Input::Output>(*output)) : std::nullopt;
        } catch (const JsonError& error) {
            fail(error.within(nameOf(Input::job)).message());
        }
    }

    /// The newest level of Java that its JDK compiles. It starts the JVM.
    int javaLevel(const std::stop_token& stop);

    /// It starts the JVM.
    bool isSandboxed(const std::stop_token& stop);

    /// Ends the JVM, so that the next request gets a new one.
    void retire();

    /// The process at the top of the JVM's process tree, or 0. It does not wait for a running request.
    qint64 processId() const { return processId_; }
    /// How many requests this JVM has answered, which says how warm it is.
    int answered() const { return answered_; }

private:
    [[noreturn]] static void fail(const QString& cause);
    std::optional<QJsonValue> send(WorkerJob job, const QJsonValue& input, std::chrono::milliseconds limit,
                                   const std::stop_token& stop);
    void launch(const std::stop_token& stop);
    std::optional<QString> failureToStart(const Command& command, const std::stop_token& stop);
    std::optional<QJsonValue> exchange(WorkerJob job, const QJsonValue& input, std::chrono::milliseconds limit,
                                       const std::stop_token& stop);
    QString end();

    std::unique_ptr<const Command> command_;
    QStringList libraries_;
    std::mutex mutex_;
    std::optional<ScratchFolder> scratch_; ///< Only without bubblewrap.
    std::unique_ptr<Child> child_;
    std::atomic<qint64> processId_ = 0;
    std::atomic<int> answered_ = 0;
    std::atomic<int> javaLevel_ = 0;
    std::atomic<bool> unsandboxedAllowed_ = false;
};

} // namespace duel
