#include "engine/rules/editable_lines.h"

#include "engine/base/tr.h"
#include "engine/java/source_text.h"
#include "engine/java/tokens.h"
#include "engine/rules/breaches.h"

namespace duel {

std::optional<Rejection> checkEditableLines(const QString& original, const QString& mutant, LineSpan editable) {
    const LineMap lines(original);
    const Range open{lines.rangeOf(editable.first).start, lines.rangeOf(editable.last).end};
    const std::vector<Token> olds = tokenize(original);
    const std::vector<Token> news = tokenize(mutant);
    const auto same = [&](const Token& before, const Token& after) {
        const QString was = textAt(original, before.range).toString();
        const QString is = textAt(mutant, after.range).toString();
        return before.kind == TokenKind::Comment ? was.simplified() == is.simplified() : was == is;
    };

    const auto headEnd =
        std::ranges::find_if(olds, [&](const Token& token) { return token.range.start >= open.start; });
    const auto [oldHead, newHead] = std::mismatch(olds.begin(), headEnd, news.begin(), news.end(), same);
    const auto tailEnd = std::find_if(olds.rbegin(), std::reverse_iterator(headEnd),
                                      [&](const Token& token) { return token.range.end <= open.end; });
    const auto [oldTail, newTail] =
        std::mismatch(olds.rbegin(), tailEnd, news.rbegin(), std::reverse_iterator(newHead), same);
    if (oldHead == headEnd && oldTail == tailEnd)
        return std::nullopt;

    Range place;
    if (oldHead != headEnd && newHead != news.end())
        place = newHead->range;
    else if (newTail != news.rend())
        place = newTail->range;
    const LineMap mutantLines(mutant);
    Breaches breaches(mutantLines);
    breaches.add(
        Purpose::PuzzleTopic, place,
        editable.first == editable.last
            ? Tr::tr("Only line %1 may be changed in this puzzle. Put this back as it was.").arg(editable.first)
            : Tr::tr("Only lines %1 to %2 may be changed in this puzzle. Put this back as it was.")
                  .arg(editable.first)
                  .arg(editable.last));
    return breaches.rejection();
}

} // namespace duel
