#include "engine/process/landlock.h"

#include "engine/base/tr.h"
#include "engine/process/process_filter.h"

#include <QFileInfo>

#include <fcntl.h>
#include <filesystem>
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace duel {
namespace {

/// Before this version, of Linux 6.2, a confined process can truncate files that it may only read.
constexpr long oldestLandlock = 3;
constexpr __u64 truncateRight = 1ULL << 14; // Older headers lack its name.
constexpr __u64 everyRight = 2 * truncateRight - 1;
constexpr __u64 readFileRights = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_EXECUTE;
constexpr __u64 writeFileRights = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE | truncateRight;
constexpr __u64 scratchRights = writeFileRights | LANDLOCK_ACCESS_FS_READ_DIR | LANDLOCK_ACCESS_FS_MAKE_REG |
                                LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_MAKE_SYM | LANDLOCK_ACCESS_FS_REFER |
                                LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_REMOVE_DIR;

using PathRights = std::vector<std::pair<QByteArray, __u64>>;

bool allowOnlyPaths(const PathRights& paths) {
    landlock_ruleset_attr handled{};
    handled.handled_access_fs = everyRight;
    const long rules = syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0);
    for (const auto& [path, rights] : paths) {
        const landlock_path_beneath_attr rule{rights, open(path.constData(), O_PATH | O_CLOEXEC)};
        if (rule.parent_fd < 0)
            continue;
        if (syscall(SYS_landlock_add_rule, rules, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) != 0)
            return false;
        close(rule.parent_fd);
    }
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && syscall(SYS_landlock_restrict_self, rules, 0) == 0;
}

/// A limit that is lower already stays.
bool lowerLimit(int resource, rlim_t most) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = limit.rlim_max = std::min(limit.rlim_max, most);
    return setrlimit(resource, &limit) == 0;
}

/// Counts the folder's files, and deleted files that the process keeps open or mapped. What cannot be counted is too
/// much.
bool holdsMoreThan(qint64 most, const QByteArray& folder, qint64 process) {
    namespace fs = std::filesystem;
    constexpr qint64 leastPerFile = 4096;
    const QByteArray proc = "/proc/" + QByteArray::number(process);
    qint64 bytes = 0;
    struct stat file {};
    std::error_code error;
    for (fs::recursive_directory_iterator each(folder.constData(), error); each != end(each) && bytes <= most;
         each.increment(error))
        if (lstat(each->path().c_str(), &file) == 0)
            bytes += std::max<qint64>(file.st_size, leastPerFile);
    if (error && error != std::errc::no_such_file_or_directory)
        return true;
    for (fs::directory_iterator each((proc + "/fd").constData(), error); each != end(each); each.increment(error))
        if (stat(each->path().c_str(), &file) == 0 && S_ISREG(file.st_mode) && file.st_nlink == 0)
            bytes += file.st_size;
    // The size of such a file cannot be read, so it counts as the largest that there can be.
    if (QFile maps(proc + "/maps"); maps.open(QIODevice::ReadOnly))
        for (const QByteArray& line : maps.readAll().split('\n'))
            bytes += line.endsWith(" (deleted)") && line.contains(folder) ? most : 0;
    return bytes > most;
}

} // namespace

std::optional<QString> whyNoLandlock() {
    if (syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION) >= oldestLandlock)
        return std::nullopt;
    return Tr::tr("This system lacks Landlock, or has one older than that of Linux 6.2.");
}

Command confinedByLandlock(Command command, const QStringList& readable, qint64 scratchBytes, qint64 memoryBytes) {
    const QByteArray folder = QFile::encodeName(QFileInfo(command.folder).canonicalFilePath());
    PathRights paths{{folder, scratchRights}};
    for (const char* device : {"/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"})
        paths.emplace_back(device, writeFileRights);
    for (const QString& path : readable)
        paths.emplace_back(QFile::encodeName(path),
                           readFileRights | (QFileInfo(path).isDir() ? LANDLOCK_ACCESS_FS_READ_DIR : 0));
    command.confine = [=, filter = jvmCallsFilter()]() mutable {
        constexpr rlim_t openFiles = 4096;
        // It is the first to be killed when memory runs out.
        std::ignore = write(open("/proc/self/oom_score_adj", O_WRONLY | O_CLOEXEC), "1000", 4);
        return lowerLimit(RLIMIT_CORE, 0) && lowerLimit(RLIMIT_DATA, memoryBytes) &&
               lowerLimit(RLIMIT_FSIZE, scratchBytes) && lowerLimit(RLIMIT_NOFILE, openFiles) &&
               allowOnlyPaths(paths) && loadJvmCallsFilter(filter);
    };
    command.mustBeKilled = [=](qint64 process) { return holdsMoreThan(scratchBytes, folder, process); };
    return command;
}

} // namespace duel
