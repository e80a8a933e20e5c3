#include "engine/process/child.h"

#include "engine/base/error.h"
#include "engine/base/stop.h"
#include "engine/base/tr.h"

#include <QFile>
#include <QScopeGuard>

#include <algorithm>
#include <array>
#include <csignal>
#include <fcntl.h>
#include <future>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#include <vector>

namespace duel {
namespace {

constexpr qsizetype maxLineBytes = 128 << 20;
constexpr int pollMillis = 20;
/// Stopping in the middle of an exchange costs the child its life, so a quick answer is waited for.
constexpr std::chrono::milliseconds stopGrace{400};

/// A list of texts as `execve` takes it.
class Argv {
public:
    explicit Argv(const QStringList& texts) {
        for (const QString& text : texts)
            encoded_.push_back(QFile::encodeName(text));
        for (QByteArray& bytes : encoded_)
            pointers_.push_back(bytes.data());
        pointers_.push_back(nullptr);
    }

    char* const* get() const { return pointers_.data(); }

private:
    std::vector<QByteArray> encoded_;
    std::vector<char*> pointers_;
};

/// Returns an errno value.
int spawn(const Command& command, int input, int output, int& pid) {
    std::array attached{-1, -1};
    if (pipe2(attached.data(), O_CLOEXEC) != 0)
        return errno;
    const auto closeBoth = qScopeGuard([&] { std::ranges::for_each(attached, close); });
    if (write(attached[1], command.attachment.constData(), command.attachment.size()) < 0)
        return errno;

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDERR_FILENO);
    int firstUnused = STDERR_FILENO + 1;
    if (!command.attachment.isEmpty())
        posix_spawn_file_actions_adddup2(&actions, attached[0], firstUnused++);
    posix_spawn_file_actions_addclosefrom_np(&actions, firstUnused);
    posix_spawn_file_actions_addchdir_np(&actions, QFile::encodeName(command.folder).constData());
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);

    const Argv arguments(QStringList{command.program} + command.arguments);
    const int error =
        posix_spawn(&pid, arguments.get()[0], &actions, &attributes, arguments.get(), Argv(command.environment).get());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

/// The bytes that a non-blocking call moved.
qsizetype moved(ssize_t result) {
    if (result < 0 && (errno == EAGAIN || errno == EINTR))
        return 0;
    if (result <= 0)
        throw Child::Gone{};
    return result;
}

} // namespace

Child::Child(const Command& command) {
    std::array sockets{-1, -1};
    std::array output{-1, -1};
    int error = 0;
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets.data()) != 0 ||
        pipe2(output.data(), O_CLOEXEC) != 0) {
        error = errno;
    } else {
        std::promise<int> started;
        std::future<int> result = started.get_future();
        keeper_ = std::thread([&, output, kept = command.keptBytes, started = std::move(started)]() mutable {
            const int failure = spawn(command, sockets[1], output[1], pid_);
            started.set_value(failure);
            if (failure == 0)
                keep(output[0], kept);
        });
        error = result.get();
    }
    close(sockets[1]);
    close(output[1]);
    socket_ = sockets[0];
    if (error == 0)
        return;
    if (keeper_.joinable())
        keeper_.join();
    close(sockets[0]);
    close(output[0]);
    throw EngineError(Tr::tr("%1 could not be started: %2").arg(command.program, qt_error_string(error)));
}

Child::~Child() {
    finish();
    close(socket_);
}

void Child::keep(int output, qsizetype keptBytes) {
    std::array<char, 4096> buffer{};
    const auto dropMiddle = [&] { printed_.remove(keptBytes / 2, printed_.size() - keptBytes); };
    ssize_t count = 0;
    while ((count = read(output, buffer.data(), buffer.size())) > 0 || (count < 0 && errno == EINTR))
        if (printed_.append(buffer.data(), std::max<qsizetype>(count, 0)).size() > 2 * keptBytes)
            dropMiddle();
    if (printed_.size() > keptBytes)
        dropMiddle();
    close(output);
    // The child is reaped only after the kill, so that its number cannot pass to another process before that.
    siginfo_t info{};
    while (waitid(P_PID, pid_, &info, WEXITED | WNOWAIT) != 0 && errno == EINTR) {
    }
}

std::optional<int> Child::wait(Deadline deadline, const std::stop_token& stop) const {
    constexpr std::chrono::milliseconds pause{2};
    shutdown(socket_, SHUT_WR);
    for (;; std::this_thread::sleep_for(pause)) {
        siginfo_t info{};
        if (waitid(P_PID, pid_, &info, WEXITED | WNOWAIT | WNOHANG) == 0 && info.si_pid != 0)
            return info.si_code == CLD_EXITED ? info.si_status : 128 + info.si_status;
        throwIfStopped(stop);
        if (std::chrono::steady_clock::now() > deadline)
            return std::nullopt;
    }
}

QString Child::finish() {
    if (keeper_.joinable()) {
        kill(-pid_, SIGKILL);
        keeper_.join();
        waitpid(pid_, nullptr, 0);
    }
    return QString::fromUtf8(printed_).trimmed();
}

bool Child::hasHungUp() const {
    pollfd watch{socket_, POLLIN, 0};
    return poll(&watch, 1, 0) > 0;
}

std::optional<QByteArray> Child::exchange(const QByteArray& line, Deadline deadline, const std::stop_token& stop) {
    const QByteArray request = line + '\n';
    qsizetype sent = 0;
    QByteArray reply;
    std::array<char, 64 << 10> buffer; // Only what recv fills is read.
    std::optional<Deadline> giveUp;
    while (!reply.endsWith('\n')) {
        const Deadline now = std::chrono::steady_clock::now();
        if (!giveUp && stop.stop_requested())
            giveUp = now + stopGrace;
        if (giveUp && now > *giveUp)
            throw Cancelled();
        if (now > deadline)
            return std::nullopt;
        const bool sending = sent < request.size();
        pollfd watch{socket_, static_cast<short>(sending ? POLLOUT : POLLIN), 0};
        poll(&watch, 1, pollMillis);
        if (sending)
            sent +=
                moved(send(socket_, request.constData() + sent, request.size() - sent, MSG_DONTWAIT | MSG_NOSIGNAL));
        else
            reply.append(buffer.data(), moved(recv(socket_, buffer.data(), buffer.size(), MSG_DONTWAIT)));
        if (reply.size() > maxLineBytes)
            throw Gone{};
    }
    return reply;
}

} // namespace duel
