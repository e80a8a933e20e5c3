#include "engine/jvm/worker.h"

#include "engine/base/log.h"
#include "engine/base/stop.h"
#include "engine/base/tr.h"
#include "engine/game/option_limits.h"
#include "engine/jvm/installation.h"
#include "engine/process/bubblewrap.h"
#include "engine/process/landlock.h"
#include "engine/process/sandbox.h"

#include <QElapsedTimer>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QScopeGuard>

namespace duel {
namespace {

/// A JVM can be killed from outside, as when the system is short of memory.
constexpr int triesOfAJvm = 3;

struct WorkerRequest {
    QString id{};
    WorkerJob job = WorkerJob::Hello;
    QJsonValue input{};
    DUEL_JSON(id, job, input)
};

struct WorkerReply {
    QString id{};
    QJsonValue output{};
    std::optional<QString> error{}; ///< A stack trace.
    DUEL_JSON(id, output, error)
};

struct HelloOutput {
    int version = 0;
    DUEL_JSON(version)
};

} // namespace

Worker::Worker() = default;
Worker::Worker(QStringList libraries) : libraries_(std::move(libraries)) {}
Worker::Worker(const Command& command) : command_(std::make_unique<Command>(command)) {}
Worker::~Worker() = default;

void Worker::start(const std::stop_token& stop) {
    const std::scoped_lock lock(mutex_);
    launch(stop);
}

void Worker::retire() {
    const std::scoped_lock lock(mutex_);
    end();
}

void Worker::fail(const QString& cause) {
    throw EngineError(Tr::tr("The Java worker failed. Nothing was scored.\n%1").arg(cause));
}

std::optional<QJsonValue> Worker::send(WorkerJob job, const QJsonValue& input, std::chrono::milliseconds limit,
                                       const std::stop_token& stop) {
    const std::scoped_lock lock(mutex_);
    // In an analysis a mutant may have crashed the JVM, so the caller decides what a death means.
    for (int triesLeft = command_ ? 1 : triesOfAJvm;;) {
        launch(stop);
        try {
            return exchange(job, input, limit, stop);
        } catch (const Child::Gone&) {
            qCDebug(logJvm) << "worker" << processId() << "died during" << nameOf(job);
            const QString printed = end();
            if (--triesLeft == 0)
                throw WorkerDied((Tr::tr("The Java worker stopped unexpectedly. Nothing was scored: send it again.") +
                                  '\n' + printed)
                                     .trimmed());
        }
    }
}

int Worker::javaLevel(const std::stop_token& stop) {
    start(stop);
    return javaLevel_;
}

bool Worker::isSandboxed(const std::stop_token& stop) {
    if (!unsandboxedAllowed_)
        return true;
    const std::scoped_lock lock(mutex_);
    launch(stop);
    return !scratch_ || !whyNoLandlock();
}

void Worker::launch(const std::stop_token& stop) {
    throwIfStopped(stop);
    if (child_ && !child_->hasHungUp())
        return;
    if (child_)
        qCDebug(logJvm) << "worker" << processId() << "died between requests";
    end();

    JavaInstallation java = JavaInstallation::find(command_ ? JdkChoice::UsersFirst : JdkChoice::OwnFirst);
    java.libraries = libraries_;
    javaLevel_ = std::min(jdkVersion(java.jdk), newestJava);
    const auto failureOf = [&](const Command& command) {
        std::optional<QString> failure = failureToStart(command, stop);
        for (int tries = 1; failure && !isSandboxFailure(*failure) && tries < triesOfAJvm; ++tries)
            failure = failureToStart(command, stop);
        return failure;
    };
    scratch_.reset();
    const std::optional<Command> boxed =
        command_ ? *command_ : underBubblewrap(java.workerCommand(sandboxScratch), java.files());
    std::optional<QString> failure = boxed ? failureOf(*boxed) : QString();
    if (failure && !command_ && (!boxed || isSandboxFailure(*failure))) {
        const std::optional<QString> noLandlock = whyNoLandlock();
        if (noLandlock && !unsandboxedAllowed_)
            throw SandboxUnavailable(*noLandlock + ' ' + whyNoSandbox(boxed ? failure : std::nullopt));
        if (!scratch_.emplace().isValid() || !QDir(scratch_->path()).mkdir("scratch"))
            throw EngineError(Tr::tr("No temporary folder could be made: %1").arg(scratch_->errorString()));
        const Command plain = java.workerCommand(scratch_->filePath("scratch"));
        failure = failureOf(noLandlock ? plain : underLandlock(plain, java.files()));
    }
    if (failure)
        throw EngineError(Tr::tr("The Java worker did not start on the JDK in %1.\n%2").arg(java.jdk, *failure));
}

/// Starts a JVM and checks its version of the protocol. If the JVM does not answer, returns what it printed.
std::optional<QString> Worker::failureToStart(const Command& command, const std::stop_token& stop) {
    constexpr std::chrono::seconds startTime{60};
    child_ = std::make_unique<Child>(command);
    processId_ = child_->processId();
    qCDebug(logJvm) << "worker" << processId() << "started";
    auto endUnchecked = qScopeGuard([&] { end(); });
    try {
        const std::optional<QJsonValue> hello = exchange(WorkerJob::Hello, QJsonObject(), startTime, stop);
        if (!hello)
            return Tr::tr("It did not answer within a minute.");
        if (const int version = fromJson<HelloOutput>(*hello).version; version != workerProtocolVersion)
            throw EngineError(Tr::tr("The Java worker has version %1 of the protocol, and the program has version %2. "
                                     "Install the program again.")
                                  .arg(version)
                                  .arg(workerProtocolVersion));
    } catch (const Child::Gone&) {
        qCDebug(logJvm) << "worker" << processId() << "died while starting";
        return end();
    }
    endUnchecked.dismiss();
    return std::nullopt;
}

std::optional<QJsonValue> Worker::exchange(WorkerJob job, const QJsonValue& input, std::chrono::milliseconds limit,
                                           const std::stop_token& stop) {
    // Code that runs in the worker does not know the id, so it cannot answer in the worker's place.
    const QString id = QString::number(QRandomGenerator::global()->generate64(), 36);
    const QJsonDocument request(toJson(WorkerRequest{id, job, input}).toObject());
    QElapsedTimer timer;
    timer.start();
    std::optional<QByteArray> line;
    try {
        line = child_->exchange(request.toJson(QJsonDocument::Compact), std::chrono::steady_clock::now() + limit, stop);
    } catch (const Cancelled&) {
        end();
        throw;
    }
    qCDebug(logJvm) << "worker" << processId() << (line ? "answered" : "did not answer") << nameOf(job) << "in"
                    << timer.elapsed() << "ms";
    if (!line) {
        end();
        return std::nullopt;
    }
    const QJsonObject json = QJsonDocument::fromJson(*line).object();
    if (json["id"] != id)
        throw Child::Gone{};
    const auto reply = fromJson<WorkerReply>(json);
    if (reply.error) {
        end();
        fail(reply.error->section('\n', 0, 8));
    }
    ++answered_;
    return reply.output;
}

QString Worker::end() {
    if (child_)
        qCDebug(logJvm) << "worker" << processId() << "ended after" << answered() << "requests";
    processId_ = 0;
    answered_ = 0;
    return child_ ? std::exchange(child_, nullptr)->finish() : QString();
}

} // namespace duel
