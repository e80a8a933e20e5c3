#include "tests/support/processes.h"

#include <QDir>

namespace duel::test {
namespace {

/// The first word after a key in /proc/PID/status.
QByteArray statusOf(qint64 process, const QByteArray& key) {
    QFile file(QString("/proc/%1/status").arg(process));
    const QByteArrayList words =
        file.open(QIODevice::ReadOnly) ? file.readAll().simplified().split(' ') : QByteArrayList();
    return words.contains(key) ? words.value(words.indexOf(key) + 1) : QByteArray();
}

} // namespace

QList<qint64> processTree(qint64 root) {
    QMultiMap<qint64, qint64> children;
    for (const QString& process : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs))
        children.insert(statusOf(process.toLongLong(), "PPid:").toLongLong(), process.toLongLong());
    QList<qint64> tree{root};
    for (qsizetype i = 0; i < tree.size(); ++i)
        tree << children.values(tree[i]);
    return tree;
}

bool isRunning(qint64 process) {
    const QByteArray state = statusOf(process, "State:");
    return !state.isEmpty() && state != "Z";
}

qint64 peakMemory(qint64 process) {
    return statusOf(process, "VmHWM:").toLongLong() << 10;
}

} // namespace duel::test
