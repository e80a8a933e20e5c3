#include "engine/analysis/git_changes.h"

#include "engine/base/error.h"
#include "engine/base/tr.h"
#include "engine/git/handles.h"

#include <QDir>

#include <git2.h>

namespace duel {

GitChanges::GitChanges(const QString& folder, const QString& revision) {
    const auto required = [&](auto object) {
        if (!object)
            throw InputError(
                Tr::tr("The changes since \"%1\" cannot be read from git: %2").arg(revision, lastGitError()));
        return object;
    };
    const auto repository = required(
        gitTry(git_repository_free, git_repository_open_ext, QFile::encodeName(folder).constData(), 0, nullptr));
    const auto named = required(
        gitTry(git_object_free, git_revparse_single, repository.get(), (revision + "^{commit}").toUtf8().constData()));
    // A shallow clone may hold no common ancestor; then the revision itself is compared.
    git_oid head;
    git_oid base;
    if (git_reference_name_to_id(&head, repository.get(), "HEAD") < 0 ||
        git_merge_base(&base, repository.get(), &head, git_object_id(named.get())) < 0)
        base = *git_object_id(named.get());
    const auto commit = gitOwned(git_commit_free, git_commit_lookup, repository.get(), &base);
    const auto tree = gitOwned(git_tree_free, git_commit_tree, commit.get());

    git_diff_options options;
    git_diff_options_init(&options, GIT_DIFF_OPTIONS_VERSION);
    // Git would take a source in UTF-16 for a binary file.
    options.flags = GIT_DIFF_FORCE_TEXT | GIT_DIFF_RECURSE_UNTRACKED_DIRS | GIT_DIFF_SHOW_UNTRACKED_CONTENT |
                    GIT_DIFF_IGNORE_WHITESPACE_EOL;
    options.context_lines = 0;
    const auto diff = required(gitTry(git_diff_free, git_diff_tree_to_workdir, repository.get(), tree.get(), &options));
    git_diff_find_options renames;
    git_diff_find_options_init(&renames, GIT_DIFF_FIND_OPTIONS_VERSION);
    renames.flags = GIT_DIFF_FIND_RENAMES | GIT_DIFF_FIND_FOR_UNTRACKED;
    checkGit(git_diff_find_similar(diff.get(), &renames));

    const QDir top(QFileInfo(QFile::decodeName(git_repository_workdir(repository.get()))).canonicalFilePath());
    for (std::size_t i = 0; i < git_diff_num_deltas(diff.get()); ++i) {
        const QString path = QDir(folder).relativeFilePath(
            top.filePath(QFile::decodeName(git_diff_get_delta(diff.get(), i)->new_file.path)));
        if (path.startsWith("../"))
            continue;
        git_patch* made = nullptr;
        checkGit(git_patch_from_diff(&made, diff.get(), i));
        const GitOwned<git_patch> patch(made, git_patch_free);
        for (std::size_t h = 0; patch != nullptr && h < git_patch_num_hunks(patch.get()); ++h) {
            const git_diff_hunk* hunk = nullptr;
            checkGit(git_patch_get_hunk(&hunk, nullptr, patch.get(), h));
            for (int line = hunk->new_start; line < hunk->new_start + hunk->new_lines; ++line)
                lines_[path].insert(line);
        }
    }
}

bool GitChanges::touches(const QString& path, int firstLine, int lastLine) const {
    const auto file = lines_.find(path);
    return file != lines_.end() && file->second.lower_bound(firstLine) != file->second.upper_bound(lastLine);
}

} // namespace duel
