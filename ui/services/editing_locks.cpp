#include "ui/services/editing_locks.h"

#include "engine/base/tr.h"

#include <QCryptographicHash>
#include <QDir>
#include <QLockFile>

namespace duel {

EditingLock EditingLocks::onGame(GameId game) {
    return take(QString("game-%1").arg(number(game)),
                Tr::tr("This game is open in another window. Go on there, or leave it there and try again."));
}

EditingLock EditingLocks::onPuzzle(const QString& id) {
    return take("puzzle-" +
                    QString::fromLatin1(QCryptographicHash::hash(id.toUtf8(), QCryptographicHash::Sha1).toHex()),
                Tr::tr("This puzzle is open in another window. Go on there, or leave it there and try again."));
}

EditingLock EditingLocks::take(const QString& name, const QString& refusal) {
    const std::scoped_lock lock(mutex_);
    if (EditingLock own = own_[name].lock())
        return own;
    QDir().mkpath(folder_);
    auto hold = std::make_shared<QLockFile>(folder_ + '/' + name);
    // A folder that cannot be written to is for the store to report.
    if (!hold->tryLock(200) && hold->error() == QLockFile::LockFailedError)
        throw InputError(refusal);
    own_[name] = hold;
    return hold;
}

} // namespace duel
