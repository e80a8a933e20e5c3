#include "engine/packs/sharing/git_download.h"

#include "engine/base/tr.h"
#include "engine/git/repository.h"
#include "engine/packs/format/layout.h"
#include "engine/packs/format/pack_folder.h"
#include "engine/packs/format/pack_reader.h"
#include "engine/packs/sharing/transfer.h"
#include "engine/process/git_program.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QUuid>

namespace duel {
namespace {

constexpr qint64 maxDownloadBytes = 500'000'000;
constexpr int maxDownloadObjects = 1'000'000;
constexpr std::chrono::seconds maxServerSilence{60};

InputError downloadFailure(const QString& url, const QString& why) {
    return InputError(Tr::tr("The repository %1 could not be fetched: %2").arg(withoutPassword(url), why));
}

/// A server whose HEAD names a branch that was never pushed is common, so `main` or an only branch will do too.
QString defaultBranch(const QString& listing) {
    QStringList names;
    for (const QString& line : listing.split('\n'))
        if (const QString name = line.section('\t', 1); name == "HEAD" || name.startsWith("refs/heads/"))
            names << name;
    for (const char* name : {"HEAD", "refs/heads/main"})
        if (names.contains(name))
            return name;
    return names.size() == 1 ? names.front() : QString();
}

/// Reports the progress of git, and ends a download that is too large or has stalled.
struct DownloadWatch {
    QString url{};
    QString folder{};
    OnPackProgress onProgress{};
    qint64 bytes = 0;
    std::chrono::steady_clock::time_point lastGrowth = std::chrono::steady_clock::now();

    void operator()(const QString& printed) {
        static const QRegularExpression receiving(R"(Receiving objects: +\d+% \((\d+)/(\d+)\))");
        QRegularExpressionMatch objects;
        const bool counted = printed.lastIndexOf(receiving, -1, &objects) >= 0;
        qint64 size = 0;
        for (QDirIterator each(folder, QDir::Files, QDirIterator::Subdirectories); each.hasNext();)
            size += each.nextFileInfo().size();
        if (size > maxDownloadBytes || (counted && objects.captured(2).toLongLong() > maxDownloadObjects))
            throw downloadFailure(
                url, Tr::tr("it is too large. With its history, it may have at most %L1 bytes in %L2 objects.")
                         .arg(maxDownloadBytes)
                         .arg(maxDownloadObjects));
        const auto now = std::chrono::steady_clock::now();
        if (std::exchange(bytes, size) != size)
            lastGrowth = now;
        if (now - lastGrowth > maxServerSilence)
            throw downloadFailure(url,
                                  Tr::tr("the server was silent for %n second(s).", nullptr, maxServerSilence.count()));
        if (onProgress)
            onProgress(objects.captured(1).toInt(), objects.captured(2).toInt(), withoutPassword(url));
    }
};

/// Fetches into the branch `main` of a new repository. Git itself does that, so that the user's proxy, certificates and
/// logins apply.
void fetchDefaultBranch(const QString& url, const QString& folder, const OnPackProgress& onProgress,
                        const std::stop_token& stop) {
    GitRepository::create(folder, GitRepository::Shape::Bare);
    const GitProgram git{.scratch = folder,
                         .options = {"--git-dir=" + folder},
                         .settings = {{"remote.pack-source.url", url}, {"fetch.unpackLimit", "1"}},
                         .mayDownload = true,
                         .stop = stop,
                         .watch = DownloadWatch{url, folder, onProgress}};
    const auto output = [&](const QStringList& arguments) {
        GitProgram::Result result = git.run(arguments);
        if (result.succeeded)
            return QString::fromUtf8(result.output);
        throw downloadFailure(url, result.errors.contains("terminal prompts disabled")
                                       ? Tr::tr("it does not exist, or it needs a login. Check the address, or clone "
                                                "it with git and install the folder.")
                                       : result.errors.replace(url, withoutPassword(url)));
    };
    const QString branch = defaultBranch(output({"ls-remote", "pack-source"}));
    if (branch.isEmpty())
        throw downloadFailure(url, Tr::tr("it is empty, or has no default branch."));
    output({"fetch", "--progress", "--no-tags", "--no-recurse-submodules", "--update-shallow", "pack-source",
            branch + ":refs/heads/main"});
}

/// Checks the commit's list of files before anything is written.
std::vector<std::pair<QString, QString>> filesToUnpack(const GitRepository& repository, const QString& commit,
                                                       const QString& shown) {
    std::vector<std::pair<QString, QString>> files;
    qint64 room = layout::maxPackBytes;
    int entries = 0;
    repository.walk(commit, [&](const QString& path, const GitEntry& entry) {
        if (leavesFolder(path))
            throw refusalOfEntry(shown, path, Tr::tr("The path leaves the repository."));
        const bool counts = !isSystemFile(path);
        if (counts && entry.isLink())
            throw refusalOfEntry(shown, path, Tr::tr("This is a symbolic link. Put a copy in its place."));
        if (counts && entry.isFile()) {
            room -= repository.sizeOf(entry.id);
            files.emplace_back(path, entry.id);
        }
        if (room < 0 || ++entries > layout::maxFiles)
            throw refusalOfEntry(shown, path, packIsTooLarge());
        return counts;
    });
    return files;
}

} // namespace

QString withoutPassword(const QString& source) {
    static const QRegularExpression login(R"(^(https?://)[^/]*@)", QRegularExpression::CaseInsensitiveOption);
    return QString(source).replace(login, "\\1");
}

std::vector<GitCommit> latestCommits(const GitRepository& repository, const QString& last) {
    constexpr std::size_t most = 20;
    std::vector<GitCommit> commits;
    for (auto next = repository.find(last); next && commits.size() < most; next = repository.find(next->parent))
        commits.push_back(*next);
    return commits;
}

std::vector<GitCommit> downloadRepository(const QString& url, const QString& scratch, const QString& folder,
                                          const OnPackProgress& onProgress, const std::stop_token& stop) {
    const QString fetched = scratch + '/' + QUuid::createUuid().toString(QUuid::Id128);
    fetchDefaultBranch(url, fetched, onProgress, stop);
    const std::optional<GitRepository> repository = GitRepository::open(fetched);
    const std::optional<GitCommit> last = repository ? repository->find("refs/heads/main") : std::nullopt;
    if (!repository || !last)
        throw downloadFailure(url, Tr::tr("the server did not send its last commit."));
    const auto files = filesToUnpack(*repository, last->id, withoutPassword(url));
    TransferSteps steps(std::ssize(files), onProgress, stop);
    for (const auto& [path, id] : files) {
        steps.begin(path);
        if (const QString why = addFileBelow(folder, path, repository->read(id)); !why.isEmpty())
            throw refusalOfEntry(withoutPassword(url), path, why);
    }
    return latestCommits(*repository, last->id);
}

} // namespace duel
