#include "engine/git/repository.h"

#include "engine/base/error.h"
#include "engine/base/tr.h"

#include <QFile>

#include <algorithm>
#include <git2.h>

namespace duel {
namespace {

constexpr int maxGitDepth = 100;

QString hexOf(const git_oid* id) {
    return git_oid_tostr_s(id);
}

git_oid oidOf(const QString& hex) {
    git_oid id;
    checkGit(git_oid_fromstr(&id, hex.toLatin1().constData()));
    return id;
}

/// Git takes no angle brackets in a name, and no name of punctuation alone.
QByteArray gitName(QString name) {
    name = name.replace('<', '(').replace('>', ')').simplified();
    const bool vanishes =
        std::ranges::all_of(name, [](QChar c) { return c <= ' ' || QStringView(u".,:;\"\\'").contains(c); });
    return (vanishes ? '(' + name + ')' : name).toUtf8();
}

GitOwned<git_signature> signatureOf(const QString& author, git_repository* repository) {
    if (!author.isEmpty())
        return gitOwned(git_signature_free, git_signature_now, gitName(author).constData(),
                        "player@mutant-duel.invalid");
    auto user = gitTry(git_signature_free, git_signature_default, repository);
    return user ? std::move(user) : signatureOf("Mutant Duel", repository);
}

GitOwned<git_commit> lookUpCommit(git_repository* repository, const QString& hex) {
    const git_oid id = oidOf(hex);
    return gitOwned(git_commit_free, git_commit_lookup, repository, &id);
}

GitOwned<git_tree> writeTree(git_index* files, git_repository* repository) {
    git_oid id;
    checkGit(git_index_write_tree_to(&id, files, repository));
    return gitOwned(git_tree_free, git_tree_lookup, repository, &id);
}

void walkTree(git_repository* repository, const git_oid* id, const QString& folder, const GitRepository::Visit& visit) {
    if (folder.count('/') > maxGitDepth)
        throw InputError(Tr::tr("The repository's folders are nested more than %1 deep.").arg(maxGitDepth));
    const auto tree = gitOwned(git_tree_free, git_tree_lookup, repository, id);
    for (std::size_t i = 0; i < git_tree_entrycount(tree.get()); ++i) {
        const git_tree_entry* found = git_tree_entry_byindex(tree.get(), i);
        const QString path = folder + QString::fromUtf8(git_tree_entry_name(found));
        const GitEntry entry{hexOf(git_tree_entry_id(found)), git_tree_entry_filemode(found)};
        if (visit(path, entry) && entry.isFolder())
            walkTree(repository, git_tree_entry_id(found), path + '/', visit);
    }
}

} // namespace

bool GitEntry::isFolder() const {
    return mode == GIT_FILEMODE_TREE;
}

bool GitEntry::isLink() const {
    return mode == GIT_FILEMODE_LINK;
}

bool GitEntry::isFile() const {
    return mode == GIT_FILEMODE_BLOB || mode == GIT_FILEMODE_BLOB_EXECUTABLE;
}

GitRepository::GitRepository(GitOwned<git_repository> repository)
    : repository_(std::move(repository)), next_(gitOwned(git_index_free, git_index_new)) {}

GitRepository GitRepository::create(const QString& folder, Shape shape) {
    git_repository_init_options options;
    git_repository_init_options_init(&options, GIT_REPOSITORY_INIT_OPTIONS_VERSION);
    options.flags = GIT_REPOSITORY_INIT_MKDIR | (shape == Shape::Bare ? GIT_REPOSITORY_INIT_BARE : 0);
    options.initial_head = "main";
    GitRepository made(
        gitOwned(git_repository_free, git_repository_init_ext, QFile::encodeName(folder).constData(), &options));
    // The user's own git settings must not change line ends.
    checkGit(
        git_config_set_bool(gitOwned(git_config_free, git_repository_config, made.handle()).get(), "core.autocrlf", 0));
    return made;
}

std::optional<GitRepository> GitRepository::open(const QString& folder) {
    startGit();
    git_repository* opened = nullptr;
    const int result =
        git_repository_open_ext(&opened, QFile::encodeName(folder).constData(), GIT_REPOSITORY_OPEN_NO_SEARCH, nullptr);
    if (result == GIT_ENOTFOUND)
        return std::nullopt;
    checkGit(result);
    return GitRepository({opened, git_repository_free});
}

std::optional<GitCommit> GitRepository::find(const QString& revision) const {
    const QByteArray peeled = revision.toUtf8() + "^{commit}";
    const auto object = gitTry(git_object_free, git_revparse_single, handle(), peeled.constData());
    if (!object)
        return std::nullopt;
    const QString id = hexOf(git_object_id(object.get()));
    const auto found = lookUpCommit(handle(), id);
    return GitCommit{id,
                     git_commit_parentcount(found.get()) > 0 ? hexOf(git_commit_parent_id(found.get(), 0)) : QString(),
                     QString::fromUtf8(git_commit_message(found.get())).trimmed(),
                     QDateTime::fromSecsSinceEpoch(git_commit_time(found.get()))};
}

void GitRepository::walk(const QString& commit, const Visit& visit) const {
    walkTree(handle(), git_commit_tree_id(lookUpCommit(handle(), commit).get()), {}, visit);
}

qint64 GitRepository::sizeOf(const QString& file) const {
    const git_oid id = oidOf(file);
    std::size_t size = 0;
    git_object_t type{};
    checkGit(git_odb_read_header(&size, &type, gitOwned(git_odb_free, git_repository_odb, handle()).get(), &id));
    return static_cast<qint64>(size);
}

QByteArray GitRepository::read(const QString& file) const {
    const git_oid id = oidOf(file);
    const auto blob = gitOwned(git_blob_free, git_blob_lookup, handle(), &id);
    return {static_cast<const char*>(git_blob_rawcontent(blob.get())),
            static_cast<qsizetype>(git_blob_rawsize(blob.get()))};
}

QString GitRepository::idOf(const QByteArray& contents) {
    startGit();
    git_oid id;
    checkGit(git_odb_hash(&id, contents.constData(), contents.size(), GIT_OBJECT_BLOB));
    return hexOf(&id);
}

void GitRepository::put(const QString& path, const QByteArray& contents) {
    git_oid id;
    checkGit(git_blob_create_from_buffer(&id, handle(), contents.constData(), contents.size()));
    put(path, GitEntry{hexOf(&id), GIT_FILEMODE_BLOB});
}

void GitRepository::put(const QString& path, const GitEntry& entry) {
    const QByteArray name = path.toUtf8();
    git_index_entry added{};
    added.mode = entry.mode;
    added.id = oidOf(entry.id);
    added.path = name.constData();
    checkGit(git_index_add(next_.get(), &added));
}

bool GitRepository::isCommitted() {
    const std::optional<GitCommit> last = find("HEAD");
    return last && git_oid_equal(git_commit_tree_id(lookUpCommit(handle(), last->id).get()),
                                 git_tree_id(writeTree(next_.get(), handle()).get())) != 0;
}

QString GitRepository::commit(const QString& message, const QString& author) {
    const auto signature = signatureOf(author, handle());
    const std::optional<GitCommit> last = find("HEAD");
    const auto parent = last ? lookUpCommit(handle(), last->id) : GitOwned<git_commit>(nullptr, git_commit_free);
    git_oid id;
    checkGit(git_commit_create_v(&id, handle(), "HEAD", signature.get(), signature.get(), nullptr,
                                 (message + '\n').toUtf8().constData(), writeTree(next_.get(), handle()).get(),
                                 parent ? 1 : 0, parent.get()));
    return hexOf(&id);
}

void GitRepository::checkOut() {
    if (git_repository_is_bare(handle()) != 0)
        return;
    QStringList inTheWay;
    git_checkout_options options;
    git_checkout_options_init(&options, GIT_CHECKOUT_OPTIONS_VERSION);
    options.checkout_strategy = GIT_CHECKOUT_SAFE | GIT_CHECKOUT_RECREATE_MISSING | GIT_CHECKOUT_DONT_OVERWRITE_IGNORED;
    options.disable_filters = 1;
    options.notify_flags = GIT_CHECKOUT_NOTIFY_CONFLICT;
    options.notify_payload = &inTheWay;
    options.notify_cb = [](git_checkout_notify_t, const char* path, const git_diff_file*, const git_diff_file*,
                           const git_diff_file*, void* paths) {
        *static_cast<QStringList*>(paths) << QString::fromUtf8(path);
        return 0;
    };
    const auto tree = writeTree(next_.get(), handle());
    const int result = git_checkout_tree(handle(), reinterpret_cast<const git_object*>(tree.get()), &options);
    if (!inTheWay.isEmpty())
        throw InputError(Tr::tr("Changes in %1 that are in no commit would be lost: %2. Commit or undo them first.")
                             .arg(QFile::decodeName(git_repository_workdir(handle())), inTheWay.join(", ")));
    checkGit(result);
}

} // namespace duel
