#include "engine/git/alignment.h"

#include "engine/git/handles.h"

#include <git2.h>

namespace duel {
namespace {

QByteArray oneItemALine(const std::vector<std::size_t>& items) {
    QByteArray text;
    for (const std::size_t item : items)
        text.append(QByteArray::number(static_cast<qulonglong>(item), 36)).append('\n');
    return text;
}

/// A hunk counts lines from 1, but names the line before it when it has none of its own.
Range hunkRange(int first, int count) {
    const int start = count == 0 ? first : first - 1;
    return {start, start + count};
}

} // namespace

std::vector<Gap> gapsBetween(const std::vector<std::size_t>& before, const std::vector<std::size_t>& after) {
    startGit();
    const QByteArray oldText = oneItemALine(before);
    const QByteArray newText = oneItemALine(after);
    git_diff_options options;
    git_diff_options_init(&options, GIT_DIFF_OPTIONS_VERSION);
    options.context_lines = 0;
    options.flags = GIT_DIFF_FORCE_TEXT;

    std::vector<Gap> gaps;
    const auto onHunk = [](const git_diff_delta*, const git_diff_hunk* hunk, void* found) {
        static_cast<std::vector<Gap>*>(found)->push_back(
            {hunkRange(hunk->old_start, hunk->old_lines), hunkRange(hunk->new_start, hunk->new_lines)});
        return 0;
    };
    checkGit(git_diff_buffers(oldText.constData(), oldText.size(), nullptr, newText.constData(), newText.size(),
                              nullptr, &options, nullptr, nullptr, onHunk, nullptr, &gaps));
    return gaps;
}

} // namespace duel
