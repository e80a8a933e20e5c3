#include "engine/process/file_state.h"

#include <QFile>

#include <array>
#include <cstdio>
#include <fcntl.h>
#include <filesystem>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <unistd.h>

namespace duel {

FileStamp fileStampOf(const QString& path) {
    using enum FileStamp::Kind;
    struct stat status {};
    if (lstat(QFile::encodeName(path).constData(), &status) != 0)
        return {};
    const auto identity = static_cast<qint64>(status.st_ino);
    if (S_ISDIR(status.st_mode))
        return {Folder, 0, identity, 0, status.st_mode};
    return {S_ISREG(status.st_mode) || S_ISLNK(status.st_mode) ? FileOrLink : Special, status.st_size, identity,
            status.st_ctim.tv_sec * 1'000'000'000 + status.st_ctim.tv_nsec, status.st_mode};
}

void restoreMode(const QString& folder, const FileStamp& earlier) {
    chmod(QFile::encodeName(folder).constData(), earlier.mode);
}

std::error_code copyWithTimes(const QString& from, const QString& to) {
    const QByteArray source = QFile::encodeName(from);
    const QByteArray target = QFile::encodeName(to);
    struct stat status {};
    if (lstat(source.constData(), &status) != 0)
        return {errno, std::generic_category()};
    std::error_code error;
    std::filesystem::copy(source.constData(), target.constData(), std::filesystem::copy_options::copy_symlinks, error);
    const std::array times{status.st_atim, status.st_mtim};
    utimensat(AT_FDCWD, target.constData(), times.data(), AT_SYMLINK_NOFOLLOW);
    return error;
}

bool exchangeFolders(const QString& one, const QString& other) {
    return renameat2(AT_FDCWD, QFile::encodeName(one).constData(), AT_FDCWD, QFile::encodeName(other).constData(),
                     RENAME_EXCHANGE) == 0;
}

FolderWatch::FolderWatch() : descriptor_(inotify_init1(IN_NONBLOCK | IN_CLOEXEC)) {}

FolderWatch::~FolderWatch() {
    if (descriptor_ >= 0)
        close(descriptor_);
}

void FolderWatch::add(const QString& folder) {
    constexpr quint32 writes = IN_MODIFY | IN_ATTRIB | IN_CREATE | IN_DELETE | IN_MOVE;
    if (descriptor_ >= 0 && inotify_add_watch(descriptor_, QFile::encodeName(folder).constData(), writes) < 0)
        close(std::exchange(descriptor_, -1));
}

bool FolderWatch::takeChanges() const {
    if (descriptor_ < 0)
        return true;
    std::array<char, 16 << 10> events; // Only their presence counts.
    bool any = false;
    while (read(descriptor_, events.data(), events.size()) > 0)
        any = true;
    return any;
}

} // namespace duel
