#pragma once

#include <QDir>
#include <QLockFile>
#include <QTemporaryDir>

#include <optional>

namespace duel {

/// A hidden temporary folder. If the program is killed, the folder is removed when the next one is made in the same
/// place.
class ScratchFolder {
public:
    explicit ScratchFolder(const QString& parent = QDir::tempPath());
    ~ScratchFolder();
    Q_DISABLE_COPY_MOVE(ScratchFolder)

    bool isValid() const { return folder_.isValid(); }
    QString errorString() const { return folder_.errorString(); }
    QString path() const { return folder_.path(); }
    QString filePath(const QString& name) const { return folder_.filePath(name); }

private:
    QTemporaryDir folder_;
    std::optional<QLockFile> inUse_;
};

bool isScratchFolderName(const QString& name);

/// The names in a folder, also hidden and special ones, in no order.
QStringList allEntriesOf(const QString& folder);

/// Removes a file or a folder. It follows no link, and also removes read-only entries.
void removeEntry(const QString& path);

} // namespace duel
