#include "engine/process/system.h"

#include <csignal>
#include <pwd.h>
#include <unistd.h>

namespace duel {

QString expendable(const QString& line) {
    return "ulimit -c 0; { echo 1000 >/proc/self/oom_score_adj; } 2>/dev/null; " + line;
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

void surviveBrokenPipes() {
    sigset_t hangUp;
    sigemptyset(&hangUp);
    sigaddset(&hangUp, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &hangUp, nullptr);
}

} // namespace duel
