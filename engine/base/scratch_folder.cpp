#include "engine/base/scratch_folder.h"

namespace duel {
namespace {

constexpr auto scratchPrefix = ".mutant-duel-scratch-";
constexpr auto inUseName = ".in-use";

/// The lock file is removed last, so that the next run finishes an interrupted removal.
void removeScratch(const QString& folder, QLockFile& inUse) {
    for (const QString& name : allEntriesOf(folder))
        if (name != inUseName)
            removeEntry(folder + '/' + name);
    inUse.unlock();
    QDir().rmdir(folder);
}

void removeAbandonedBeside(const QFileInfo& own) {
    const QString wanted = QString(scratchPrefix) + '*';
    for (const QFileInfo& folder : own.dir().entryInfoList({wanted}, QDir::Dirs | QDir::Hidden | QDir::NoSymLinks)) {
        // Another user could swap a folder for a link while it is being removed. One without a lock is brand new.
        const QString lock = folder.filePath() + '/' + inUseName;
        if (folder == own || folder.ownerId() != own.ownerId() || !QFileInfo::exists(lock))
            continue;
        if (QLockFile inUse(lock); inUse.tryLock(0))
            removeScratch(folder.filePath(), inUse);
    }
}

} // namespace

ScratchFolder::ScratchFolder(const QString& parent) : folder_(parent + '/' + scratchPrefix + "XXXXXX") {
    if (!isValid())
        return;
    inUse_.emplace(filePath(inUseName)).tryLock(0);
    removeAbandonedBeside(QFileInfo(path()));
}

ScratchFolder::~ScratchFolder() {
    if (inUse_)
        removeScratch(path(), *inUse_);
}

bool isScratchFolderName(const QString& name) {
    return name.startsWith(scratchPrefix);
}

QStringList allEntriesOf(const QString& folder) {
    return QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot,
                                  QDir::Unsorted);
}

void removeEntry(const QString& path) {
    const QFileInfo entry(path);
    if (entry.isDir() && !entry.isSymLink()) {
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        for (const QString& name : allEntriesOf(path))
            removeEntry(path + '/' + name);
        QDir().rmdir(path);
    } else {
        QFile::remove(path);
    }
}

} // namespace duel
