#pragma once

#include <QString>

#include <system_error>

// File operations that Qt lacks. Nothing here follows a link.

namespace duel {

/// Changes whenever a file is written or replaced, or gets other permissions. A folder's stamp ignores its entries.
struct FileStamp {
    enum class Kind { Missing, Folder, FileOrLink, Special };

    Kind kind = Kind::Missing;
    qint64 size = 0;
    qint64 identity = 0;
    qint64 changed = 0;
    quint32 mode = 0;

    bool operator==(const FileStamp&) const = default;
};

FileStamp fileStampOf(const QString& path);

/// Gives a folder its earlier permissions.
void restoreMode(const QString& folder, const FileStamp& earlier);

/// Copies a file or a link with its permissions and times.
std::error_code copyWithTimes(const QString& from, const QString& to);

/// Swaps two folders in one step. False if one is missing or the file system cannot do it, as NFS cannot.
bool exchangeFolders(const QString& one, const QString& other);

/// Notices writes to the entries of some folders.
class FolderWatch {
public:
    FolderWatch();
    ~FolderWatch();
    Q_DISABLE_COPY_MOVE(FolderWatch)

    void add(const QString& folder);
    /// Whether anything may have been written since the last call. Always, once the system has run out of watches.
    bool takeChanges() const;

private:
    int descriptor_;
};

} // namespace duel
