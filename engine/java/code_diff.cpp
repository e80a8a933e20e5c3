#include "engine/java/code_diff.h"

#include "engine/java/tokens.h"

#include <span>

namespace duel {
namespace {

/// The removed or the added rows of one change, as tokens.
struct Excerpt {
    explicit Excerpt(std::span<DiffRow> rows) : rows(rows) {
        QString text;
        for (const DiffRow& row : rows)
            text += row.text + '\n';
        tokens = tokenize(text);
        for (const Token& token : tokens)
            hashes.push_back(qHash(textAt(text, token.range)));
    }

    /// Marks a run of tokens in the rows.
    void mark(Range run) const {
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

    std::span<DiffRow> rows;
    std::vector<Token> tokens{};
    std::vector<std::size_t> hashes{};
};

} // namespace

Diff diffOf(const QString& before, const QString& after) {
    Diff diff(before.split('\n'), after.split('\n'));
    auto next = diff.rows.begin();
    const auto take = [&](DiffRow::Kind kind) {
        const auto first = next;
        next = std::find_if(first, diff.rows.end(), [kind](const DiffRow& row) { return row.kind != kind; });
        return std::span(first, next);
    };
    for (take(DiffRow::Kind::Same); next != diff.rows.end(); take(DiffRow::Kind::Same)) {
        const Excerpt removed(take(DiffRow::Kind::Removed));
        const Excerpt added(take(DiffRow::Kind::Added));
        for (const Gap& tokens : gapsBetween(removed.hashes, added.hashes)) {
            removed.mark(tokens.before);
            added.mark(tokens.after);
        }
    }
    return diff;
}

} // namespace duel
