#include "engine/packs/sharing/transfer.h"

#include "engine/base/stop.h"
#include "engine/base/tr.h"
#include "engine/packs/format/layout.h"

#include <QDir>
#include <QRegularExpression>

namespace duel {

void TransferSteps::begin(const QString& what) {
    if (onProgress_)
        onProgress_(done_++, total_, what);
    throwIfStopped(stop_);
}

InputError refusalOfEntry(const QString& container, const QString& path, const QString& why) {
    static const QRegularExpression control(R"(\p{Cc})");
    return InputError(container + ": " + QString(path).replace(control, "?") + ": " + why);
}

QString packIsTooLarge() {
    return Tr::tr("With this, it is too large: a pack may have at most %L1 files and %L2 bytes.")
        .arg(layout::maxFiles)
        .arg(layout::maxPackBytes);
}

QString addFileBelow(const QString& folder, const QString& path, const QByteArray& contents) {
    QFile file(folder + '/' + path);
    if (file.exists())
        return Tr::tr("This path comes twice.");
    QDir().mkpath(QFileInfo(file).path());
    if (!file.open(QIODevice::NewOnly) || file.write(contents) != contents.size() || !file.flush())
        return Tr::tr("This cannot be written: %1").arg(file.errorString());
    return {};
}

} // namespace duel
