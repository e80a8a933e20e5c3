#include "engine/base/files.h"

#include "engine/base/error.h"
#include "engine/base/tr.h"

#include <QDir>
#include <QSaveFile>

namespace duel {

QByteArray contentsOfFile(const QString& path) {
    QFile file(path);
    QByteArray contents = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError)
        throw InputError(Tr::tr("%1 cannot be read: %2").arg(path, file.errorString()));
    return contents;
}

void replaceFile(const QString& path, const QByteArray& contents) {
    QSaveFile file(path);
    QDir().mkpath(QFileInfo(path).path());
    // Qt 6.4 commits a file whose last buffer could not be written, so on a full disk an empty one would take its
    // place.
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size() || !file.flush() || !file.commit())
        throw InputError(Tr::tr("%1 cannot be written: %2").arg(path, file.errorString()));
}

} // namespace duel
