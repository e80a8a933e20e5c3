#include "engine/packs/sharing/pack_history.h"

#include "engine/base/files.h"
#include "engine/base/stop.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/git/diff.h"
#include "engine/git/repository.h"
#include "engine/packs/format/layout.h"
#include "engine/packs/format/pack_folder.h"
#include "engine/packs/format/pack_reader.h"
#include "engine/packs/sharing/transfer.h"

#include <QDir>
#include <QLockFile>

namespace duel {
namespace {

/// The files of a snapshot or of the folder: their git ids by path, and a way to read one.
struct PackVersion {
    std::map<QString, QString> ids{};
    std::function<QByteArray(const QString& path, const QString& id)> reader{};

    QByteArray read(const QString& path) const {
        return ids.contains(path) ? reader(path, ids.at(path)) : QByteArray();
    }
};

QString historyFolder(const QString& folder) {
    return folder + "/.pack-history";
}

std::optional<GitRepository> historyOf(const QString& folder) {
    std::optional<GitRepository> history = GitRepository::open(historyFolder(folder));
    if (!history && !QFileInfo::exists(folder + '/' + layout::manifest))
        throw InputError(Tr::tr("%1 is no pack: it has no %2.").arg(folder, layout::manifest));
    return history;
}

/// Once our lock is held, any lock file of git was left by a killed process, and is removed. If the lock cannot be had,
/// git reports the conflict.
void lockHistory(const QString& history, QLockFile& lock) {
    QDir().mkpath(history);
    lock.setStaleLockTime(std::chrono::seconds(1));
    if (lock.tryLock(std::chrono::seconds(10)))
        for (const char* name : {"/config.lock", "/HEAD.lock", "/refs/heads/main.lock"})
            QFile::remove(history + name);
}

/// A history, and one of its snapshots.
struct OpenSnapshot {
    GitRepository history;
    GitCommit commit;
};

OpenSnapshot openSnapshot(const QString& folder, const QString& id) {
    std::optional<GitRepository> history = historyOf(folder);
    if (!history || !history->find("HEAD"))
        throw InputError(Tr::tr("The pack in %1 has no snapshot yet.").arg(folder));
    const std::optional<GitCommit> commit = history->find(id.isEmpty() ? "HEAD" : id);
    if (!commit)
        throw InputError(Tr::tr("The pack in %1 has no snapshot \"%2\".").arg(folder, id));
    return {std::move(*history), *commit};
}

QStringList pathsOnDisk(const QString& folder) {
    PackFolder disk(folder);
    if (disk.isTooLarge())
        throw InputError(describe(disk.problems().back()));
    QStringList paths = disk.below({});
    for (QString& path : paths)
        path = disk.spelling(path);
    return paths;
}

PackVersion versionOnDisk(const QString& folder, const OnPackProgress& onProgress, const std::stop_token& stop) {
    PackVersion version{
        .reader = [folder](const QString& path, const QString&) { return contentsOfFile(folder + '/' + path); }};
    const QStringList paths = pathsOnDisk(folder);
    TransferSteps steps(paths.size(), onProgress, stop);
    for (const QString& path : paths) {
        steps.begin(path);
        version.ids[path] = GitRepository::idOf(version.reader(path, {}));
    }
    return version;
}

/// A history may have come with an untrusted folder, so it yields only paths that a snapshot would take.
PackVersion versionIn(const GitRepository& history, const QString& commit) {
    PackVersion version{.reader = [&history](const QString&, const QString& id) { return history.read(id); }};
    int entries = 0;
    if (!commit.isEmpty())
        history.walk(commit, [&](const QString& path, const GitEntry& entry) {
            if (++entries > layout::maxFiles)
                throw refusalOfEntry(commit, path, packIsTooLarge());
            if (entry.isFile() && !leavesFolder(path) && !isSystemFile(path))
                version.ids[path] = entry.id;
            return true;
        });
    return version;
}

std::map<QString, FileStatus> statusesBetween(const PackVersion& before, const PackVersion& after) {
    std::map<QString, FileStatus> statuses;
    for (const auto& [path, id] : before.ids)
        if (!after.ids.contains(path))
            statuses[path] = FileStatus::Removed;
    for (const auto& [path, id] : after.ids)
        if (const auto was = before.ids.find(path); was == before.ids.end() || was->second != id)
            statuses[path] = was == before.ids.end() ? FileStatus::Added : FileStatus::Changed;
    return statuses;
}

PackFileChange fileChange(const QString& path, FileStatus fate, const QByteArray& before, const QByteArray& after) {
    const QString from = fate == FileStatus::Added ? "/dev/null" : "a/" + path;
    const QString to = fate == FileStatus::Removed ? "/dev/null" : "b/" + path;
    const DecodedText was = decodeText(before);
    const DecodedText now = decodeText(after);
    if (!was.problem.isEmpty() || !now.problem.isEmpty())
        return {.path = path,
                .fate = fate,
                .binary = true,
                .patch = QString("Binary files %1 and %2 differ\n").arg(from, to)};
    // The patch of a UTF-8 file keeps its line ends, so that it applies.
    const auto inUtf8 = [](const QByteArray& bytes, const DecodedText& decoded) {
        return decoded.format.encoding == "UTF-8" ? bytes : decoded.text.toUtf8();
    };
    return {.path = path,
            .fate = fate,
            .before = was.text,
            .after = now.text,
            .patch = QString("--- %1\n+++ %2\n").arg(from, to) +
                     diffText(hunkRows(inUtf8(before, was), inUtf8(after, now)))};
}

std::vector<PackFileChange> changesBetweenVersions(const PackVersion& before, const PackVersion& after,
                                                   const OnPackProgress& onProgress, const std::stop_token& stop) {
    const std::map<QString, FileStatus> statuses = statusesBetween(before, after);
    TransferSteps steps(std::ssize(statuses), onProgress, stop);
    std::vector<PackFileChange> changes;
    for (const auto& [path, fate] : statuses) {
        steps.begin(path);
        changes.push_back(fileChange(path, fate, before.read(path), after.read(path)));
    }
    return changes;
}

bool isAtOrBelow(const QString& path, const QString& place) {
    return place == "." || (path + '/').startsWith(QDir::cleanPath(place) + '/');
}

/// The files that a restore must add, change or remove.
std::map<QString, FileStatus> changesToRestore(const QString& folder, const PackVersion& now, const PackVersion& wanted,
                                               const QStringList& places) {
    for (const QString& place : places) {
        const auto isThere = [&](const auto& file) { return isAtOrBelow(file.first, place); };
        if (std::ranges::none_of(now.ids, isThere) && std::ranges::none_of(wanted.ids, isThere))
            throw InputError(Tr::tr("Neither the pack nor the snapshot has \"%1\".").arg(place));
    }
    std::map<QString, FileStatus> statuses = statusesBetween(now, wanted);
    std::erase_if(statuses, [&](const auto& file) {
        return !places.isEmpty() &&
               std::ranges::none_of(places, [&](const QString& place) { return isAtOrBelow(file.first, place); });
    });
    const PackFolder disk(folder);
    for (const PackProblem& link : disk.links())
        if (std::ranges::any_of(statuses, [&](const auto& file) { return isAtOrBelow(file.first, link.file); }))
            throw InputError(describe(link));
    return statuses;
}

} // namespace

std::optional<PackSnapshot> takeSnapshot(const QString& folder, const QString& message,
                                         const OnPackProgress& onProgress, const std::stop_token& stop) {
    std::optional<GitRepository> history = historyOf(folder);
    const QStringList paths = pathsOnDisk(folder);
    QLockFile lock(historyFolder(folder) + "/snapshot.lock");
    lockHistory(historyFolder(folder), lock);
    if (!history) {
        // This keeps the history out of the author's own repository.
        replaceFile(historyFolder(folder) + "/.gitignore", "*\n");
        history = GitRepository::create(historyFolder(folder), GitRepository::Shape::Bare);
    }
    TransferSteps steps(paths.size(), onProgress, stop);
    for (const QString& path : paths) {
        steps.begin(path);
        history->put(path, contentsOfFile(folder + '/' + path));
    }
    if (history->isCommitted())
        return std::nullopt;
    const QString said = message.trimmed().isEmpty() ? Tr::tr("Snapshot") : message.trimmed();
    const GitCommit commit = history->find(history->commit(said)).value_or(GitCommit());
    return PackSnapshot{commit.id, commit.message, commit.time};
}

std::vector<PackSnapshot> snapshotsOf(const QString& folder, const std::stop_token& stop) {
    const std::optional<GitRepository> history = historyOf(folder);
    std::vector<PackSnapshot> snapshots;
    for (QString next = "HEAD"; history && !next.isEmpty();) {
        throwIfStopped(stop);
        const std::optional<GitCommit> commit = history->find(next);
        if (!commit)
            break;
        snapshots.push_back({commit->id, commit->message, commit->time});
        next = commit->parent;
    }
    return snapshots;
}

std::vector<PackFileChange> changesSinceSnapshot(const QString& folder, const QString& id,
                                                 const OnPackProgress& onProgress, const std::stop_token& stop) {
    const OpenSnapshot open = openSnapshot(folder, id);
    return changesBetweenVersions(versionIn(open.history, open.commit.id), versionOnDisk(folder, onProgress, stop), {},
                                  stop);
}

std::vector<PackFileChange> changesInSnapshot(const QString& folder, const QString& id,
                                              const OnPackProgress& onProgress, const std::stop_token& stop) {
    const OpenSnapshot open = openSnapshot(folder, id);
    return changesBetweenVersions(versionIn(open.history, open.commit.parent), versionIn(open.history, open.commit.id),
                                  onProgress, stop);
}

PackRestoration restoreSnapshot(const QString& folder, const QString& id, const QStringList& paths,
                                const OnPackProgress& onProgress, const std::stop_token& stop) {
    const OpenSnapshot open = openSnapshot(folder, id);
    const PackVersion wanted = versionIn(open.history, open.commit.id);
    const std::map<QString, FileStatus> statuses =
        changesToRestore(folder, versionOnDisk(folder, {}, stop), wanted, paths);
    if (statuses.empty())
        return {};
    const QString name = open.commit.message.section('\n', 0, 0);
    const auto kept = takeSnapshot(folder, Tr::tr("Before restoring \"%1\"").arg(name), onProgress, stop);

    // Removing comes first, since a folder may have to make way for a file.
    for (const auto& [path, fate] : statuses) {
        if (fate != FileStatus::Removed)
            continue;
        if (QFile file(folder + '/' + path); !file.remove())
            throw InputError(Tr::tr("%1 cannot be removed: %2").arg(file.fileName(), file.errorString()));
        for (qsizetype depth = path.count('/'); depth > 0; --depth)
            QDir(folder).rmdir(path.section('/', 0, depth - 1));
    }
    for (const auto& [path, fate] : statuses)
        if (fate != FileStatus::Removed)
            replaceFile(folder + '/' + path, wanted.read(path));
    takeSnapshot(folder, paths.isEmpty() ? Tr::tr("Restore \"%1\"").arg(name)
                                         : Tr::tr("Restore %1 from \"%2\"").arg(paths.join(", "), name));
    return {kept, static_cast<int>(statuses.size())};
}

} // namespace duel
