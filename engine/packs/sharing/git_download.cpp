#include "engine/packs/sharing/git_download.h"

#include "engine/base/stop.h"
#include "engine/base/tr.h"
#include "engine/git/repository.h"
#include "engine/packs/format/layout.h"
#include "engine/packs/format/pack_folder.h"
#include "engine/packs/format/pack_reader.h"
#include "engine/packs/sharing/transfer.h"
#include "engine/process/system.h"

#include <QRegularExpression>
#include <QUuid>

#include <atomic>
#include <future>
#include <git2.h>
#include <span>

namespace duel {
namespace {

constexpr std::size_t maxDownloadBytes = 500'000'000;
constexpr unsigned maxDownloadObjects = 1'000'000;
constexpr std::chrono::seconds maxServerSilence{60};

/// libgit2 cannot be interrupted while it waits for a server, so it runs on a thread that can be abandoned. This is
/// all that the two threads share.
struct Download {
    QString url{};
    QString folder{};
    std::atomic<bool> abandoned = false;
    std::atomic<int> signsOfLife = 0;
    std::atomic<int> received = 0;
    std::atomic<int> expected = 0;
    // Only the downloading thread uses the rest.
    bool triedAgent = false;
    QString failure{};

    int pulse() {
        ++signsOfLife;
        return abandoned || !failure.isEmpty() ? GIT_EUSER : 0;
    }
};

InputError downloadFailure(const QString& url, const QString& why) {
    return InputError(Tr::tr("The repository %1 could not be fetched: %2").arg(withoutPassword(url), why));
}

git_fetch_options fetchOptions(Download& download) {
    git_fetch_options options;
    git_fetch_options_init(&options, GIT_FETCH_OPTIONS_VERSION);
    options.download_tags = GIT_REMOTE_DOWNLOAD_TAGS_NONE;
    options.proxy_opts.type = GIT_PROXY_AUTO;
    options.callbacks.payload = &download;
    options.callbacks.sideband_progress = [](const char*, int, void* payload) {
        return static_cast<Download*>(payload)->pulse();
    };
    options.callbacks.transfer_progress = [](const git_indexer_progress* progress, void* payload) {
        Download& state = *static_cast<Download*>(payload);
        if (progress->received_bytes > maxDownloadBytes || progress->total_objects > maxDownloadObjects)
            state.failure = Tr::tr("it is too large. With its history, it may have at most %L1 bytes in %L2 objects.")
                                .arg(maxDownloadBytes)
                                .arg(maxDownloadObjects);
        state.expected = static_cast<int>(progress->total_objects);
        state.received = static_cast<int>(progress->received_objects);
        return state.pulse();
    };
    options.callbacks.credentials = [](git_credential** credential, const char*, const char* user, unsigned kinds,
                                       void* payload) {
        Download& state = *static_cast<Download*>(payload);
        if ((kinds & GIT_CREDENTIAL_SSH_KEY) != 0 && !std::exchange(state.triedAgent, true))
            return git_credential_ssh_key_from_agent(credential, user);
        state.failure = Tr::tr("it does not exist, or it needs a login. Check the address, or clone it with git and "
                               "install the folder.");
        return state.pulse();
    };
    return options;
}

/// A server whose HEAD names a branch that was never pushed is common, so `main` or an only branch will do too.
const git_remote_head* defaultBranch(std::span<const git_remote_head*> heads) {
    std::map<QByteArray, const git_remote_head*> named;
    for (const git_remote_head* head : heads)
        if (const QByteArray name = head->name; name == "HEAD" || name.startsWith("refs/heads/"))
            named[name] = head;
    for (const char* name : {"HEAD", "refs/heads/main"})
        if (named.contains(name))
            return named.at(name);
    return named.size() == 1 ? named.begin()->second : nullptr;
}

/// Returns the id of the commit.
QString fetchDefaultBranch(Download& download) {
    surviveBrokenPipes();
    const auto check = [&](int result) {
        if (result < 0)
            throw downloadFailure(download.url, download.failure.isEmpty() ? lastGitError() : download.failure);
    };
    const GitRepository repository = GitRepository::create(download.folder, GitRepository::Shape::Bare);
    const auto remote =
        gitTry(git_remote_free, git_remote_create_anonymous, repository.handle(), download.url.toUtf8().constData());
    check(remote ? 0 : -1);
    const git_fetch_options options = fetchOptions(download);
    check(git_remote_connect(remote.get(), GIT_DIRECTION_FETCH, &options.callbacks, &options.proxy_opts, nullptr));
    check(download.pulse());
    const git_remote_head** heads = nullptr;
    std::size_t count = 0;
    check(git_remote_ls(&heads, &count, remote.get()));
    const git_remote_head* branch = defaultBranch({heads, count});
    if (branch == nullptr)
        throw downloadFailure(download.url, Tr::tr("it is empty, or has no default branch."));
    QString commit = git_oid_tostr_s(&branch->oid);
    QByteArray name = branch->name;
    char* wanted = name.data();
    const git_strarray refs{&wanted, 1};
    check(git_remote_download(remote.get(), &refs, &options));
    return commit;
}

QString fetchCancellably(const QString& url, const QString& folder, const OnPackProgress& onProgress,
                         const std::stop_token& stop) {
    using namespace std::chrono;
    const auto download = std::make_shared<Download>();
    download->url = url;
    download->folder = folder;
    std::packaged_task<QString()> task([download] { return fetchDefaultBranch(*download); });
    std::future<QString> commit = task.get_future();
    std::thread(std::move(task)).detach();

    auto lastHeard = steady_clock::now();
    for (int heard = 0; commit.wait_for(milliseconds(50)) != std::future_status::ready;) {
        if (const int signs = download->signsOfLife; std::exchange(heard, signs) != signs)
            lastHeard = steady_clock::now();
        if (stop.stop_requested() || steady_clock::now() - lastHeard > maxServerSilence) {
            download->abandoned = true;
            commit.wait_for(milliseconds(500));
            throwIfStopped(stop);
            throw downloadFailure(url,
                                  Tr::tr("the server was silent for %n second(s).", nullptr, maxServerSilence.count()));
        }
        if (onProgress)
            onProgress(download->received, download->expected, withoutPassword(url));
    }
    return commit.get();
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
    // The name is new each time, since an abandoned download may still write to its folder.
    const QString fetched = scratch + '/' + QUuid::createUuid().toString(QUuid::Id128);
    const QString commit = fetchCancellably(url, fetched, onProgress, stop);
    const std::optional<GitRepository> repository = GitRepository::open(fetched);
    if (!repository || !repository->find(commit))
        throw downloadFailure(url, Tr::tr("the server did not send its last commit."));
    const auto files = filesToUnpack(*repository, commit, withoutPassword(url));
    TransferSteps steps(std::ssize(files), onProgress, stop);
    for (const auto& [path, id] : files) {
        steps.begin(path);
        if (const QString why = addFileBelow(folder, path, repository->read(id)); !why.isEmpty())
            throw refusalOfEntry(withoutPassword(url), path, why);
    }
    return latestCommits(*repository, commit);
}

} // namespace duel
