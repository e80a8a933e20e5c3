#include "engine/jvm/worker.h"

#include "engine/base/stop.h"
#include "engine/base/tr.h"
#include "engine/game/option_limits.h"
#include "engine/jvm/installation.h"
#include "engine/process/bubblewrap.h"
#include "engine/process/sandbox.h"

#include <QJsonDocument>
#include <QRandomGenerator>

namespace duel {
namespace {

/// A JVM can be killed from outside, as when the system is short of memory.
constexpr int triesOfAJvm = 3;

} // namespace

Worker::Worker() = default;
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

std::optional<QJsonObject> Worker::ask(const QString& job, const QJsonObject& input, std::chrono::milliseconds limit,
                                       const std::stop_token& stop) {
    const std::scoped_lock lock(mutex_);
    // Another command's JVM has state, and its owner decides what a death means.
    for (int triesLeft = command_ ? 1 : triesOfAJvm;;) {
        launch(stop);
        try {
            return exchange(job, input, limit, stop);
        } catch (const Child::Gone&) {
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

void Worker::launch(const std::stop_token& stop) {
    constexpr std::chrono::seconds startTime{60};
    throwIfStopped(stop);
    if (child_ && !child_->hasHungUp())
        return;
    end();

    // What a JVM that did not start printed.
    const auto failureOf = [&](const Command& command) -> std::optional<QString> {
        child_ = std::make_unique<Child>(command);
        processId_ = child_->processId();
        try {
            if (exchange("hello", {}, startTime, stop))
                return std::nullopt;
            return Tr::tr("It did not answer within a minute.");
        } catch (const Child::Gone&) {
            return end();
        }
    };

    const JavaInstallation java = JavaInstallation::find(command_ ? JdkChoice::UsersFirst : JdkChoice::OwnFirst);
    javaLevel_ = std::min(jdkVersion(java.jdk), newestJava);
    const std::optional<Command> boxed =
        command_ ? *command_ : sandboxed(java.workerCommand(sandboxScratch), java.files());
    std::optional<QString> failure = boxed ? failureOf(*boxed) : QString();
    for (int tries = 1; boxed && failure && !isSandboxFailure(*failure) && tries < triesOfAJvm; ++tries)
        failure = failureOf(*boxed);
    if (failure && !command_ && (!boxed || isSandboxFailure(*failure))) {
        if (!unsandboxedAllowed_)
            throw SandboxUnavailable(whyNoSandbox(boxed ? failure : std::nullopt));
        if (!scratch_.emplace().isValid())
            throw EngineError(Tr::tr("No temporary folder could be made: %1").arg(scratch_->errorString()));
        failure = failureOf(java.workerCommand(scratch_->path()));
    }
    if (failure)
        throw EngineError(Tr::tr("The Java worker did not start on the JDK in %1.\n%2").arg(java.jdk, *failure));
}

std::optional<QJsonObject> Worker::exchange(const QString& job, const QJsonObject& input,
                                            std::chrono::milliseconds limit, const std::stop_token& stop) {
    // Code that runs in the worker does not know the number, so it cannot answer in the worker's place.
    const QString id = QString::number(QRandomGenerator::global()->generate64(), 36);
    const QJsonDocument request(QJsonObject{{"id", id}, {"job", job}, {"input", input}});
    std::optional<QByteArray> line;
    try {
        line = child_->exchange(request.toJson(QJsonDocument::Compact), std::chrono::steady_clock::now() + limit, stop);
    } catch (const Cancelled&) {
        end();
        throw;
    }
    if (!line) {
        end();
        return std::nullopt;
    }
    const QJsonObject reply = QJsonDocument::fromJson(*line).object();
    if (reply["id"] != id)
        throw Child::Gone{};
    if (reply.contains("error")) {
        end();
        throw EngineError(Tr::tr("The Java worker failed. Nothing was scored.\n%1")
                              .arg(reply["error"].toString().section('\n', 0, 8)));
    }
    ++answered_;
    return reply["output"].toObject();
}

QString Worker::end() {
    processId_ = 0;
    answered_ = 0;
    return child_ ? std::exchange(child_, nullptr)->finish() : QString();
}

} // namespace duel
