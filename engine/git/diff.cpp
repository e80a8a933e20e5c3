#include "engine/git/diff.h"

#include "engine/base/collections.h"
#include "engine/base/enum_names.h"
#include "engine/base/json_array.h"
#include "engine/git/handles.h"

#include <QStringDecoder>

#include <git2.h>

namespace duel {
namespace {

std::vector<std::size_t> lineHashes(const QStringList& lines) {
    return transformed(lines, [](const QString& line) { return qHash(line); });
}

DiffRow rowOf(const git_diff_line& line) {
    // A patch must keep a file's byte order mark, which `QString::fromUtf8` would drop.
    QStringDecoder decode(QStringDecoder::Utf8,
                          QStringDecoder::Flag::ConvertInitialBom | QStringDecoder::Flag::Stateless);
    const QString content = decode(QByteArrayView(line.content, static_cast<qsizetype>(line.content_len)));
    const QString text = content.section('\n', 0, 0);
    switch (line.origin) {
    case GIT_DIFF_LINE_CONTEXT:
        return {DiffRow::Kind::Same, line.old_lineno, text};
    case GIT_DIFF_LINE_DELETION:
        return {DiffRow::Kind::Removed, line.old_lineno, text};
    case GIT_DIFF_LINE_ADDITION:
        return {DiffRow::Kind::Added, line.new_lineno, text};
    case GIT_DIFF_LINE_HUNK_HDR: // Without libgit2's guess at the enclosing function.
        return {DiffRow::Kind::Note, 0, text.first(text.indexOf("@@", 2) + 2)};
    default: // "\ No newline at end of file"
        return {DiffRow::Kind::Note, 0, content.trimmed()};
    }
}

QString signedText(const DiffRow& row, const QString& gap) {
    const char sign = row.kind == DiffRow::Kind::Removed ? '-' : row.kind == DiffRow::Kind::Added ? '+' : ' ';
    return row.kind == DiffRow::Kind::Note ? row.text : sign + gap + row.text;
}

} // namespace

Diff::Diff(const QStringList& before, const QStringList& after) {
    const auto append = [this](const QStringList& lines, Range range, DiffRow::Kind kind) {
        for (int index = range.start; index < range.end; ++index)
            rows.push_back({kind, index + 1, lines.at(index)});
    };
    int done = 0;
    for (const Gap& change : changedLines(before, after)) {
        append(before, {std::exchange(done, change.before.end), change.before.start}, DiffRow::Kind::Same);
        append(before, change.before, DiffRow::Kind::Removed);
        append(after, change.after, DiffRow::Kind::Added);
    }
    append(before, {done, static_cast<int>(before.size())}, DiffRow::Kind::Same);
}

std::vector<DiffRow> Diff::changesOnly() const {
    std::vector<DiffRow> changes = rows;
    std::erase_if(changes, [](const DiffRow& row) { return row.kind == DiffRow::Kind::Same; });
    return changes;
}

std::vector<DiffRow> hunkRows(const QByteArray& before, const QByteArray& after) {
    git_diff_options options;
    git_diff_options_init(&options, GIT_DIFF_OPTIONS_VERSION);
    options.flags = GIT_DIFF_FORCE_TEXT;
    const auto patch = gitOwned(git_patch_free, git_patch_from_buffers, before.constData(), before.size(), "file",
                                after.constData(), after.size(), "file", &options);
    std::vector<DiffRow> rows;
    const auto take = [](const git_diff_delta*, const git_diff_hunk*, const git_diff_line* line, void* found) {
        if (line->origin != GIT_DIFF_LINE_FILE_HDR)
            static_cast<std::vector<DiffRow>*>(found)->push_back(rowOf(*line));
        return 0;
    };
    checkGit(git_patch_print(patch.get(), take, &rows));
    return rows;
}

QString diffText(const std::vector<DiffRow>& rows, const QString& gap) {
    QString text;
    for (const DiffRow& row : rows)
        text += signedText(row, gap) + '\n';
    return text;
}

QJsonArray diffValues(const std::vector<DiffRow>& rows, const QString& gap) {
    return jsonArrayOf(rows, [&](const DiffRow& row) {
        return QJsonObject{{"kind", nameOf(row.kind)}, {"text", signedText(row, gap)}};
    });
}

std::vector<Gap> changedLines(const QStringList& before, const QStringList& after) {
    return gapsBetween(lineHashes(before), lineHashes(after));
}

int lineAfter(const std::vector<Gap>& changes, int line) {
    int shift = 0;
    for (const Gap& change : changes) {
        if (line < change.before.start)
            break;
        if (line < change.before.end)
            return change.after.start + std::min(line - change.before.start, std::max(change.after.length() - 1, 0));
        shift = change.after.end - change.before.end;
    }
    return line + shift;
}

} // namespace duel
