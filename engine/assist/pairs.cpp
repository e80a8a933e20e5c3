#include "engine/assist/pairs.h"

#include "engine/java/code_tokens.h"

namespace duel {
namespace {

constexpr QStringView pairOpeners = u"([{\"'";
constexpr QStringView pairClosers = u")]}\"'";

/// Opening minus closing brackets of one kind.
int surplusOf(QStringView text, qsizetype pair) {
    const CodeTokens tokens(text);
    int surplus = 0;
    for (int index = 0; index < tokens.count(); ++index)
        surplus += tokens[index][0] == pairOpeners[pair] ? 1 : tokens[index][0] == pairClosers[pair] ? -1 : 0;
    return surplus;
}

bool isProse(TokenKind kind) {
    return kind == TokenKind::Text || kind == TokenKind::Comment;
}

std::optional<CaretEdit> stepOverBracket(QStringView text, int caret, qsizetype pair) {
    int next = caret;
    int blank = caret;
    // Typing `}` on an empty line just above a `}` steps over that brace, and deletes the empty line.
    if (pairClosers[pair] == '}') {
        const auto lineEnd = static_cast<int>(text.first(caret).lastIndexOf('\n'));
        if (lineEnd >= 0 && text.first(caret).sliced(lineEnd).trimmed().isEmpty() &&
            text.sliced(caret).startsWith('\n'))
            for (blank = lineEnd, ++next; next < text.size() && (text[next] == ' ' || text[next] == '\t');)
                ++next;
    }
    if (!text.sliced(next).startsWith(pairClosers[pair]) || surplusOf(text, pair) > 0)
        return std::nullopt;
    return blank == caret ? CaretEdit{{}, next + 1} : CaretEdit{{{{blank, caret}, {}}}, next + 1 - (caret - blank)};
}

} // namespace

std::optional<CaretEdit> typeWithPartner(QStringView text, Range selection, QChar typed) {
    const qsizetype opens = pairOpeners.indexOf(typed);
    const qsizetype closes = pairClosers.indexOf(typed);
    const int caret = selection.start;
    if (opens < 0 && closes < 0)
        return std::nullopt;
    const bool isQuote = opens == closes;
    const Token token = tokenBeingTyped(text, caret);
    const QChar next = caret < text.size() ? text[caret] : '\n';
    const QChar previous = caret > 0 ? text[caret - 1] : '\n';
    if (isProse(token.kind)) {
        const bool escaped = previous == '\\' && text[caret - 2] != '\\';
        const bool ends = selection.length() == 0 && text[token.range.start] == typed && next == typed && !escaped;
        return ends ? std::optional(CaretEdit{{}, caret + 1}) : std::nullopt;
    }
    if (opens < 0)
        return selection.length() == 0 ? stepOverBracket(text, caret, closes) : std::nullopt;
    if (selection.length() > 0)
        return CaretEdit{{{{caret, caret}, typed}, {{selection.end, selection.end}, pairClosers[opens]}},
                         selection.end + 2};

    const bool hasRoom = next.isSpace() || QStringView(u")]};,").contains(next);
    const bool lacksPartner = isQuote ? token.range.length() == 0 && previous != typed : surplusOf(text, opens) >= 0;
    if (!hasRoom || !lacksPartner)
        return std::nullopt;
    return CaretEdit{{{selection, QString(typed) + pairClosers[opens]}}, caret + 1};
}

std::optional<CaretEdit> erasePartners(QStringView text, int caret) {
    const qsizetype pair = caret > 0 ? pairOpeners.indexOf(text[caret - 1]) : -1;
    if (pair < 0 || !text.sliced(caret).startsWith(pairClosers[pair]) || isProse(tokenBeingTyped(text, caret - 1).kind))
        return std::nullopt;
    if (pairOpeners[pair] != pairClosers[pair] && surplusOf(text, pair) > 0)
        return std::nullopt;
    return CaretEdit{{{{caret - 1, caret + 1}, {}}}, caret - 1};
}

} // namespace duel
