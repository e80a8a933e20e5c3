#include "engine/java/tokens.h"

#include <array>

namespace duel {
namespace {

bool isWordPart(QChar c) {
    return c.isLetterOrNumber() || c == '_' || c == '$' || c.isSurrogate() || c.isMark() ||
           c.category() == QChar::Symbol_Currency;
}

qsizetype wordLength(QStringView rest) {
    return std::find_if_not(rest.begin(), rest.end(), isWordPart) - rest.begin();
}

qsizetype numberLength(QStringView rest) {
    const QChar exponent = rest.startsWith(u"0x", Qt::CaseInsensitive) ? 'p' : 'e';
    qsizetype end = 1;
    while (end < rest.size() && (isWordPart(rest[end]) || rest[end] == '.' ||
                                 ((rest[end] == '+' || rest[end] == '-') && rest[end - 1].toLower() == exponent)))
        ++end;
    return end;
}

/// An unclosed literal ends with its line, and an unclosed text block with the source.
qsizetype quotedLength(QStringView rest) {
    const QStringView quote = rest.first(rest.startsWith(u"\"\"\"") ? 3 : 1);
    for (qsizetype end = quote.size(); end < rest.size(); ++end) {
        if (rest.sliced(end).startsWith(quote))
            return end + quote.size();
        if (rest[end] == '\n' && quote.size() == 1)
            return end;
        if (rest[end] == '\\')
            ++end;
    }
    return rest.size();
}

qsizetype commentLength(QStringView rest) {
    const bool block = rest[1] == '*';
    const qsizetype end = rest.indexOf(block ? u"*/" : u"\n", 2);
    return end < 0 ? rest.size() : end + (block ? 2 : 0);
}

qsizetype symbolLength(QStringView rest) {
    static constexpr std::array<QStringView, 25> longestFirst{
        u">>>=", u">>>", u"<<=", u">>=", u"...", u"->", u"::", u"++", u"--", u"&&", u"||", u"==", u"!=",
        u"<=",   u">=",  u"+=",  u"-=",  u"*=",  u"/=", u"%=", u"&=", u"|=", u"^=", u"<<", u">>"};
    for (const QStringView symbol : longestFirst)
        if (symbol[0] == rest[0] && rest.startsWith(symbol))
            return symbol.size();
    return 1;
}

std::pair<TokenKind, qsizetype> firstToken(QStringView rest) {
    if (rest[0].isDigit() || (rest[0] == '.' && rest.size() > 1 && rest[1].isDigit()))
        return {TokenKind::Number, numberLength(rest)};
    if (isWordPart(rest[0]))
        return {TokenKind::Word, wordLength(rest)};
    if (rest[0] == '"' || rest[0] == '\'')
        return {TokenKind::Text, quotedLength(rest)};
    if (rest.startsWith(u"//") || rest.startsWith(u"/*"))
        return {TokenKind::Comment, commentLength(rest)};
    return {TokenKind::Symbol, symbolLength(rest)};
}

} // namespace

std::vector<Token> tokenize(QStringView source) {
    std::vector<Token> tokens;
    for (int at = 0; at < source.size();) {
        if (source[at].isSpace()) {
            ++at;
            continue;
        }
        const auto [kind, length] = firstToken(source.sliced(at));
        tokens.push_back({kind, {at, at + static_cast<int>(length)}});
        at = tokens.back().range.end;
    }
    return tokens;
}

std::set<QString> wordsOf(QStringView source) {
    std::set<QString> words;
    for (const Token& token : tokenize(source))
        if (token.kind == TokenKind::Word)
            words.insert(textAt(source, token.range).toString());
    return words;
}

PackageLine packageLineOf(QStringView source) {
    std::vector<Token> tokens = tokenize(source);
    std::erase_if(tokens, [](const Token& token) { return token.kind == TokenKind::Comment; });
    if (tokens.empty() || textAt(source, tokens.front().range) != u"package")
        return {};
    PackageLine line{{}, tokens.front().range.start};
    // Words and dots alternate.
    for (std::size_t i = 1; i < tokens.size() && (i % 2 == 1 || textAt(source, tokens[i].range) == u"."); ++i)
        line.name += textAt(source, tokens[i].range);
    return line;
}

} // namespace duel
