#include "engine/git/patch.h"

#include "engine/git/handles.h"

#include <git2.h>

namespace duel {

QString unifiedHunks(const QByteArray& before, const QByteArray& after) {
    git_diff_options options;
    git_diff_options_init(&options, GIT_DIFF_OPTIONS_VERSION);
    options.flags = GIT_DIFF_FORCE_TEXT;
    const auto patch = gitOwned(git_patch_free, git_patch_from_buffers, before.constData(), before.size(), "file",
                                after.constData(), after.size(), "file", &options);
    QByteArray hunks;
    const auto take = [](const git_diff_delta*, const git_diff_hunk*, const git_diff_line* line, void* payload) {
        QByteArray& text = *static_cast<QByteArray*>(payload);
        const QByteArray content(line->content, static_cast<qsizetype>(line->content_len));
        // libgit2 adds a guess at the enclosing function to a hunk's header.
        if (line->origin == GIT_DIFF_LINE_HUNK_HDR)
            text += content.first(content.indexOf("@@", 2)) + "@@\n";
        else if (line->origin != GIT_DIFF_LINE_FILE_HDR)
            text += QByteArrayView(" +-").contains(line->origin) ? line->origin + content : content;
        return 0;
    };
    checkGit(git_patch_print(patch.get(), take, &hunks));
    return QString::fromUtf8(hunks);
}

} // namespace duel
