#include "ui/editor/text_diff.h"

#include "engine/java/tokens.h"

#include <span>

namespace duel {
namespace {

/// The lines of one side of a change, as tokens.
struct Excerpt {
    Excerpt(const QStringList& lines, Range range)
        : text(lines.mid(range.start, range.length()).join('\n')), tokens(tokenize(text)) {
        for (const Token& token : tokens)
            hashes.push_back(qHash(textAt(text, token.range)));
    }

    /// Marks a run of tokens in the rows that hold these lines.
    void mark(Range run, std::span<DiffRow> rows) const {
        if (run.length() == 0)
            return;
        const Range marked{tokens.at(run.start).range.start, tokens.at(run.end - 1).range.end};
        int start = 0;
        for (DiffRow& row : rows) {
            const auto size = static_cast<int>(row.text.size());
            if (start < marked.end && start + size > marked.start) {
                const auto indent = static_cast<int>(row.text.indexOf(row.text.trimmed()));
                const Range within{std::max(marked.start - start, indent), std::min(marked.end - start, size)};
                if (within.length() > 0)
                    row.tokens.push_back(within);
            }
            start += size + 1;
        }
    }

    QString text;
    std::vector<Token> tokens;
    std::vector<std::size_t> hashes{};
};

void appendRows(std::vector<DiffRow>& rows, const QStringList& lines, Range range, DiffRow::Kind kind) {
    for (int index = range.start; index < range.end; ++index)
        rows.push_back({kind, index + 1, lines.at(index)});
}

std::vector<std::size_t> lineHashes(const QStringList& lines) {
    std::vector<std::size_t> hashes;
    for (const QString& line : lines)
        hashes.push_back(qHash(line));
    return hashes;
}

} // namespace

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

TextDiff diffOf(const QString& before, const QString& after) {
    const QStringList oldLines = before.split('\n');
    const QStringList newLines = after.split('\n');
    TextDiff diff;
    Gap done;
    for (const Gap& change : changedLines(oldLines, newLines)) {
        appendRows(diff.before, oldLines, {done.before.end, change.before.start}, DiffRow::Kind::Same);
        appendRows(diff.after, newLines, {done.after.end, change.after.start}, DiffRow::Kind::Same);
        const std::size_t first = diff.before.size();
        appendRows(diff.before, oldLines, change.before, DiffRow::Kind::Removed);
        appendRows(diff.after, newLines, change.after, DiffRow::Kind::Added);

        const Excerpt removed(oldLines, change.before);
        const Excerpt added(newLines, change.after);
        for (const Gap& tokens : gapsBetween(removed.hashes, added.hashes)) {
            removed.mark(tokens.before, std::span(diff.before).subspan(first));
            added.mark(tokens.after, std::span(diff.after).subspan(first));
        }
        const std::size_t rows = std::max(diff.before.size(), diff.after.size());
        diff.before.resize(rows, {DiffRow::Kind::Filler});
        diff.after.resize(rows, {DiffRow::Kind::Filler});
        done = change;
    }
    appendRows(diff.before, oldLines, {done.before.end, static_cast<int>(oldLines.size())}, DiffRow::Kind::Same);
    appendRows(diff.after, newLines, {done.after.end, static_cast<int>(newLines.size())}, DiffRow::Kind::Same);
    return diff;
}

std::vector<DiffRow> TextDiff::unified() const {
    std::vector<DiffRow> rows;
    std::vector<DiffRow> added;
    for (std::size_t row = 0; row < before.size(); ++row) {
        if (before[row].kind == DiffRow::Kind::Same)
            std::ranges::copy(std::exchange(added, {}), std::back_inserter(rows));
        if (before[row].kind != DiffRow::Kind::Filler)
            rows.push_back(before[row]);
        if (after[row].kind == DiffRow::Kind::Added)
            added.push_back(after[row]);
    }
    std::ranges::copy(added, std::back_inserter(rows));
    return rows;
}

std::vector<DiffRow> TextDiff::changesOnly() const {
    std::vector<DiffRow> rows = unified();
    std::erase_if(rows, [](const DiffRow& row) { return row.kind == DiffRow::Kind::Same; });
    return rows;
}

} // namespace duel
