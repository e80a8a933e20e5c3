#include "engine/process/system.h"

#include <array>
#include <csignal>
#include <fcntl.h>
#include <pwd.h>
#include <sys/prctl.h>
#include <unistd.h>

namespace duel {

QStringList shellArguments(const QString& line) {
    return {"-c", "ulimit -c 0; { echo 1000 >/proc/self/oom_score_adj; } 2>/dev/null; " + line};
}

QString shellWord(QString text) {
    return '\'' + text.replace('\'', R"('\'')") + '\'';
}

void prepareChild(int input, const QByteArray& attachment) {
    setsid();
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    dup2(input, STDIN_FILENO);
    // QProcess reports a failed start through a descriptor, which only kernels from 5.11 on let us keep until then.
    constexpr int firstFree = STDERR_FILENO + 1;
    if (close_range(firstFree, ~0U, CLOSE_RANGE_CLOEXEC) != 0)
        closefrom(firstFree);
    std::array ends{-1, -1};
    if (!attachment.isEmpty() && pipe2(ends.data(), O_CLOEXEC) == 0 &&
        write(ends[1], attachment.constData(), attachment.size()) > 0)
        fcntl(dup2(ends[0], firstFree), F_SETFD, 0);
}

void failChild(std::string_view message) {
    std::ignore = write(STDERR_FILENO, message.data(), message.size());
    _exit(1);
}

void killProcessGroup(qint64 leader) {
    kill(-static_cast<pid_t>(leader), SIGKILL);
}

QStringList startedIn(const QString& folder, const QStringList& words) {
    return QStringList{"/usr/bin/env", "--chdir=" + folder} + words;
}

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) == 1;
}

QString accountName() {
    const passwd* account = getpwuid(getuid());
    if (!account)
        return qEnvironmentVariable("USER");
    const QString fullName = QString::fromLocal8Bit(account->pw_gecos).section(',', 0, 0).simplified();
    return fullName.isEmpty() ? QString::fromLocal8Bit(account->pw_name) : fullName;
}

} // namespace duel
