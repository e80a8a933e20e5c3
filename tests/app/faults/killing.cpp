#include "tests/app/faults/killing.h"

#include "tests/support/processes.h"

#include <QElapsedTimer>
#include <QFile>
#include <QThread>

#include <array>
#include <csignal>
#include <stdexcept>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace duel::test {
namespace {

QByteArray aboutProcess(qint64 process, const char* what) {
    QFile file(QString("/proc/%1/%2").arg(process).arg(what));
    return file.open(QIODevice::ReadOnly) ? file.readAll().replace('\0', ' ').trimmed() : QByteArray();
}

} // namespace

int durationOf(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<int>(timer.nsecsElapsed() / 1000);
}

void adoptOrphans() {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

QStringList survivors() {
    for (const QDeadlineTimer patience(30'000);; QThread::msleep(5)) {
        QStringList left;
        for (const qint64 process : processTree(getpid()).sliced(1))
            if (isRunning(process))
                left << aboutProcess(process, "cmdline");
        if (left.isEmpty() || patience.hasExpired())
            return left;
    }
}

bool killAfter(int microseconds, QProcess& program) {
    program.waitForBytesWritten(0);
    QThread::usleep(microseconds);
    program.kill();
    program.waitForFinished();
    return program.exitStatus() == QProcess::CrashExit;
}

bool killJvmAfter(int microseconds, QProcess& program) {
    program.waitForBytesWritten(0);
    QThread::usleep(microseconds);
    for (; program.state() == QProcess::Running; program.waitForFinished(5))
        for (const qint64 process : processTree(program.processId()))
            if (isRunning(process) && aboutProcess(process, "comm") == "java")
                return kill(static_cast<pid_t>(process), SIGKILL) == 0;
    return false;
}

int stepsBeforeKill(int microseconds, const std::function<void(int step)>& work) {
    std::array<int, 2> ends{};
    const pid_t copy = pipe(ends.data()) == 0 ? fork() : -1;
    if (copy < 0)
        throw std::runtime_error("Cannot fork");
    if (copy == 0) {
        close(ends[0]);
        try {
            for (int step = 0; work(step), write(ends[1], ".", 1) == 1; ++step) {
            }
        } catch (const std::exception& error) {
            qWarning("%s", error.what());
        }
        _exit(1);
    }
    close(ends[1]);
    QThread::usleep(microseconds);
    kill(copy, SIGKILL);
    int status = 0;
    waitpid(copy, &status, 0);
    int steps = 0;
    for (char dot = 0; read(ends[0], &dot, 1) == 1;)
        ++steps;
    close(ends[0]);
    if (!WIFSIGNALED(status) || WTERMSIG(status) != SIGKILL)
        throw std::runtime_error("The work failed before it was killed");
    return steps;
}

} // namespace duel::test
