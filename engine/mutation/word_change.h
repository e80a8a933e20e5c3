#pragma once

#include "engine/java/source_text.h"
#include "engine/java/tokens.h"

namespace duel {

/// The tokens of a text without comments, round brackets, braces and semicolons, so that style does not matter.
struct SignificantTokens {
    std::vector<QStringView> words{};
    std::vector<int> starts{};

    explicit SignificantTokens(QStringView text) {
        for (const Token& token : tokenize(text)) {
            const QStringView word = textAt(text, token.range);
            if (token.kind != TokenKind::Comment && !QStringView(u"(){};").contains(word[0])) {
                words.push_back(word);
                starts.push_back(token.range.start);
            }
        }
    }

    int size() const { return static_cast<int>(words.size()); }
    int indexAt(int offset) const {
        return static_cast<int>(std::ranges::lower_bound(starts, offset) - starts.begin());
    }
};

/// The tokens that an edit removes and adds. It is equal for all edits with the same result.
struct WordChange {
    Range removed{};
    QString added{};

    bool empty() const { return removed.length() == 0 && added.isEmpty(); }
    bool operator==(const WordChange&) const = default;
    bool operator<(const WordChange& other) const {
        return removed != other.removed ? removed < other.removed : added < other.added;
    }
};

/// The time depends on the size of the edit, not of the class.
WordChange wordChangeOf(const SignificantTokens& before, const Edit& edit);

} // namespace duel
