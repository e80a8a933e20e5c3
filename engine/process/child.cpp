#include "engine/process/child.h"

#include "engine/base/log.h"
#include "engine/base/stop.h"
#include "engine/base/tr.h"
#include "engine/process/system.h"

#include <QProcess>

namespace duel {

Child::Child(const Command& command) {
    std::promise<QString> started;
    std::future<QString> failure = started.get_future();
    owner_ = std::jthread(&Child::run, this, command, std::move(started));
    if (const QString why = failure.get(); !why.isEmpty())
        throw EngineError(Tr::tr("%1 could not be started: %2").arg(command.program, why));
    socket_.closeChildEnd();
}

Child::~Child() {
    finish();
}

void Child::run(const Command& command, std::promise<QString> started) {
    QProcess process;
    process.setEnvironment(command.environment);
    process.setWorkingDirectory(command.folder);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setChildProcessModifier([&] {
        prepareChild(socket_.childEnd(), command.attachment);
        if (command.confine && !command.confine())
            failChild("sandbox: the kernel refused a restriction\n");
    });
    const auto dropMiddleAbove = [&](qsizetype size) {
        if (printed_.size() > size)
            printed_.remove(command.keptBytes / 2, printed_.size() - command.keptBytes);
    };
    QObject::connect(&process, &QProcess::readyRead, [&] {
        printed_ += process.readAll();
        dropMiddleAbove(2 * command.keptBytes);
    });
    process.start(command.program, command.arguments, QIODevice::ReadOnly);
    if (!process.waitForStarted(-1)) {
        qCDebug(logProcess) << command.program << "did not start:" << process.errorString();
        started.set_value(process.errorString());
        return;
    }
    pid_ = process.processId();
    qCDebug(logProcess) << pid_ << "started:" << command.program << command.arguments;
    started.set_value({});

    constexpr int checkMillis = 100;
    while (!process.waitForFinished(command.mustBeKilled ? checkMillis : -1) && process.state() == QProcess::Running)
        if (command.mustBeKilled && command.mustBeKilled(pid_))
            process.kill();
    dropMiddleAbove(command.keptBytes);
    const std::scoped_lock lock(mutex_);
    // Later, the number could belong to another process.
    killProcessGroup(pid_);
    status_ = process.exitCode() + (process.exitStatus() == QProcess::CrashExit ? 128 : 0);
    qCDebug(logProcess) << pid_ << "ended with status" << *status_;
    ended_.notify_all();
}

std::optional<int> Child::wait(Deadline deadline, const std::stop_token& stop) const {
    socket_.closeForWriting();
    std::unique_lock lock(mutex_);
    if (!ended_.wait_until(lock, stop, deadline, [this] { return status_.has_value(); }))
        throwIfStopped(stop);
    return status_;
}

QString Child::finish() {
    if (const std::scoped_lock lock(mutex_); !status_)
        killProcessGroup(pid_);
    if (owner_.joinable()) {
        owner_.join();
        // The rest of the group may still be dying, and writing to files that the caller is about to use.
        socket_.awaitHangUp(std::chrono::seconds(1));
    }
    return QString::fromUtf8(printed_).trimmed();
}

bool Child::hasHungUp() const {
    QByteArray unasked;
    return !socket_.receive(unasked, {}) || !unasked.isEmpty();
}

std::optional<QByteArray> Child::exchange(const QByteArray& line, Deadline deadline, const std::stop_token& stop) {
    constexpr qsizetype maxLineBytes = 128 << 20;
    constexpr std::chrono::milliseconds stopCheckInterval{20};
    // A child that is stopped in mid-exchange must be killed, so a quick answer is still waited for.
    constexpr std::chrono::milliseconds stopGrace{400};
    const QByteArray request = line + '\n';
    QByteArrayView unsent = request;
    QByteArray reply;
    std::optional<Deadline> giveUp;
    while (!reply.endsWith('\n')) {
        const Deadline now = std::chrono::steady_clock::now();
        if (!giveUp && stop.stop_requested())
            giveUp = now + stopGrace;
        if (giveUp && now > *giveUp)
            throw Cancelled();
        if (now > deadline)
            return std::nullopt;
        const bool open =
            unsent.isEmpty() ? socket_.receive(reply, stopCheckInterval) : socket_.send(unsent, stopCheckInterval);
        if (!open || reply.size() > maxLineBytes)
            throw Gone{};
    }
    return reply;
}

} // namespace duel
