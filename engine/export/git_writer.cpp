#include "engine/export/git_writer.h"

#include "engine/base/error.h"
#include "engine/base/tr.h"

#include <QFile>

#include <algorithm>
#include <git2.h>

namespace duel {
namespace {

void checkGit(int result) {
    if (result >= 0)
        return;
    const git_error* error = git_error_last();
    throw EngineError(Tr::tr("The git repository could not be written (%1). Check the free space, then try again.")
                          .arg(error != nullptr ? QString(error->message) : QString::number(result)));
}

/// Calls a libgit2 function that hands over an object through its first argument.
template <typename Object, typename... Parameters, typename... Arguments>
auto owned(void (*release)(Object*), int (*make)(Object**, Parameters...), Arguments... arguments) {
    Object* object = nullptr;
    checkGit(make(&object, arguments...));
    return std::unique_ptr<Object, void (*)(Object*)>(object, release);
}

/// Git takes no angle brackets in a name, and no name of punctuation alone.
QByteArray gitName(QString name) {
    name = name.replace('<', '(').replace('>', ')').simplified();
    const bool vanishes =
        std::ranges::all_of(name, [](QChar c) { return c <= ' ' || QStringView(u".,:;\"\\'").contains(c); });
    return (vanishes ? '(' + name + ')' : name).toUtf8();
}

} // namespace

GitWriter::GitWriter(const QString& folder) {
    [[maybe_unused]] static const int initialised = git_libgit2_init();
    git_repository_init_options options;
    git_repository_init_options_init(&options, GIT_REPOSITORY_INIT_OPTIONS_VERSION);
    options.flags = GIT_REPOSITORY_INIT_MKDIR | GIT_REPOSITORY_INIT_NO_REINIT;
    options.initial_head = "main";
    repository_ = owned(git_repository_free, git_repository_init_ext, QFile::encodeName(folder).constData(), &options);
    index_ = owned(git_index_free, git_index_new);
}

void GitWriter::put(const SourceFile& file) {
    const QByteArray path = file.path.toUtf8();
    const QByteArray text = file.text.toUtf8();
    git_index_entry entry{};
    entry.mode = GIT_FILEMODE_BLOB;
    entry.path = path.constData();
    checkGit(git_blob_create_from_buffer(&entry.id, repository_.get(), text.constData(), text.size()));
    checkGit(git_index_add(index_.get(), &entry));
}

void GitWriter::commit(const QString& author, const QString& message) {
    git_oid id;
    checkGit(git_index_write_tree_to(&id, index_.get(), repository_.get()));
    const auto tree = owned(git_tree_free, git_tree_lookup, repository_.get(), &id);
    const auto signature =
        owned(git_signature_free, git_signature_now, gitName(author).constData(), "player@mutant-duel.invalid");
    checkGit(git_commit_create_v(&id, repository_.get(), "HEAD", signature.get(), signature.get(), nullptr,
                                 (message + '\n').toUtf8().constData(), tree.get(), head_ ? 1 : 0, head_.get()));
    head_ = owned(git_commit_free, git_commit_lookup, repository_.get(), &id);
}

void GitWriter::checkOut() {
    git_checkout_options options;
    git_checkout_options_init(&options, GIT_CHECKOUT_OPTIONS_VERSION);
    options.checkout_strategy = GIT_CHECKOUT_FORCE;
    options.disable_filters = 1; // The user's own git settings must not change line ends.
    checkGit(git_checkout_head(repository_.get(), &options));
}

} // namespace duel
