#pragma once

#include <QProcess>

#include <functional>

// Only processes that descend from the test are ever signalled.

namespace duel::test {

/// How many microseconds some work takes.
int durationOf(const std::function<void()>& work);

/// From now on, a process whose parent dies becomes a child of the test.
void adoptOrphans();

/// Waits for all descendants of the test to end, and returns the command lines of those that do not.
QStringList survivors();

/// Sends SIGKILL after some microseconds, and returns whether the program was still running then.
bool killAfter(int microseconds, QProcess& program);

/// Sends SIGKILL to one of the program's JVMs after some microseconds, or as soon after as there is one. False if the
/// program ends first.
bool killJvmAfter(int microseconds, QProcess& program);

/// Does endless work in a copy of this process, kills that after some microseconds, and returns how often the work had
/// acknowledged a step.
int stepsBeforeKill(int microseconds, const std::function<void(int step)>& work);

} // namespace duel::test
