#include "engine/base/new_folder.h"

#include "engine/base/error.h"
#include "engine/base/scratch_folder.h"
#include "engine/base/tr.h"

#include <QDir>

#include <algorithm>

namespace duel {
namespace {

/// A folder that exists is filled rather than replaced: it may be a link, a mount or somebody's working folder.
bool moveIntoPlace(const QDir& finished, const QDir& target) {
    if (!target.exists())
        return target.mkpath(QFileInfo(target.path()).path()) && QDir().rename(finished.path(), target.path());
    QStringList moved;
    for (const QString& entry : allEntriesOf(finished.path())) {
        if (!QDir().rename(finished.filePath(entry), target.filePath(entry))) {
            for (const QString& back : moved)
                QDir().rename(target.filePath(back), finished.filePath(back));
            return false;
        }
        moved << entry;
    }
    return true;
}

} // namespace

bool isNewOrEmpty(const QString& folder) {
    return !QFileInfo::exists(folder) ||
           (QFileInfo(folder).isDir() && std::ranges::all_of(allEntriesOf(folder), isScratchFolderName));
}

QString fillNewFolder(const QString& folder, const std::function<void(const QString&)>& fill) {
    if (folder.isEmpty())
        throw InputError(Tr::tr("Name a new or empty folder."));
    const QDir target(QDir::cleanPath(QDir(folder).absolutePath()));
    if (!isNewOrEmpty(target.path()))
        throw InputError(Tr::tr("%1 exists and is not an empty folder. Name a new or empty one.").arg(folder));

    // The work is done on the target's own disk, so that renaming finishes it.
    QString nearest = target.path();
    while (!QFileInfo::exists(nearest))
        nearest = QFileInfo(nearest).path();
    const ScratchFolder staging(nearest);
    if (!staging.isValid())
        throw InputError(
            Tr::tr("Nothing can be written in %1 (%2). Name another folder.").arg(nearest, staging.errorString()));

    const QString finished = staging.filePath("new");
    fill(finished);
    if (!moveIntoPlace(finished, target))
        throw InputError(Tr::tr("The files could not be moved to %1. Name another folder.").arg(folder));
    return target.path();
}

} // namespace duel
