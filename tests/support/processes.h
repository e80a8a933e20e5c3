#pragma once

#include <QList>

namespace duel::test {

/// A process and all that descend from it, parents first.
QList<qint64> processTree(qint64 root);

/// A zombie is not running.
bool isRunning(qint64 process);

/// The most memory that a process has had resident, in bytes.
qint64 peakMemory(qint64 process);

} // namespace duel::test
