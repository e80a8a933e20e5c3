#include "engine/java/code_tokens.h"

#include <QStringList>

namespace duel {

CodeTokens::CodeTokens(QStringView text) : text_(text), tokens_(tokenize(text)) {
    std::erase_if(tokens_, [](const Token& token) { return token.kind == TokenKind::Comment; });
}

bool CodeTokens::isName(int index) const {
    const QStringView word = (*this)[index];
    return isWord(index) && (word == u"record" || !javaKeywords().contains(word));
}

QString CodeTokens::qualifierOf(int index) const {
    QString names;
    for (; (*this)[index - 1] == u"."; index -= 2)
        names.prepend((*this)[index - 2].toString() + '.');
    return names;
}

std::vector<int> CodeTokens::openBrackets() const {
    std::vector<int> open;
    for (int index = 0; index < count(); ++index) {
        const QStringView token = (*this)[index];
        if (token == u"(" || token == u"[" || token == u"{") {
            open.push_back(index);
        } else if (token == u")" || token == u"]") {
            if (!open.empty() && (*this)[open.back()] != u"{")
                open.pop_back();
        } else if (token == u"}") {
            // A `}` also closes any brackets left open inside its block.
            for (bool found = false; !found && !open.empty(); open.pop_back())
                found = (*this)[open.back()] == u"{";
        }
    }
    return open;
}

std::optional<int> CodeTokens::typeArgumentsEnd(int index) const {
    if ((*this)[index] != u"<" || !isName(index - 1) || !(*this)[index - 1].front().isUpper())
        return std::nullopt;
    for (qsizetype depth = 0; has(index); ++index) {
        const QStringView token = (*this)[index];
        if (token == u"<")
            ++depth;
        else if (token.count('>') == token.size())
            depth -= token.size();
        else if (!isWord(index) && !QStringView(u",.?[]").contains(token))
            break;
        if (depth <= 0)
            return index;
    }
    return std::nullopt;
}

QStringView CodeTokens::typeOpenedBy(int brace) const {
    static const QStringList starts{"class", "interface", "enum", "record"};
    for (int index = brace - 1; index >= 0 && !QStringView(u";{}").contains((*this)[index]); --index)
        if (starts.contains((*this)[index]) && (*this)[index - 1] != u"." && isName(index + 1))
            return (*this)[index + 1];
    return {};
}

const QStringList& javaKeywords() {
    static const QStringList words =
        QString("abstract assert boolean break byte case catch char class continue default do double else enum extends "
                "false final finally float for if implements import instanceof int interface long native new null "
                "package private protected public record return short static super switch synchronized this throw "
                "throws transient true try var void volatile while yield")
            .split(' ');
    return words;
}

Token tokenBeingTyped(QStringView text, int caret) {
    Token token = tokenize(QString(text.first(caret).toString() + 'x')).back();
    token.range.end = caret;
    return token;
}

} // namespace duel
