#pragma once

#include "engine/java/tokens.h"

#include <optional>

namespace duel {

/// The tokens of a text, which need not compile, without its comments. An index past either end gives an empty token.
class CodeTokens {
public:
    /// The text must outlive this object.
    explicit CodeTokens(QStringView text);

    int count() const { return static_cast<int>(tokens_.size()); }
    QStringView operator[](int index) const { return textAt(text_, rangeOf(index)); }
    Range rangeOf(int index) const { return has(index) ? tokens_[index].range : Range{}; }
    bool isWord(int index) const { return has(index) && tokens_[index].kind == TokenKind::Word; }
    /// Whether the token is an identifier.
    bool isName(int index) const;

    /// The dotted names before a word: `a.b.` for the last word of `a.b.C`.
    QString qualifierOf(int index) const;
    /// The indices of the brackets of any shape that are still open at the end, outermost first.
    std::vector<int> openBrackets() const;
    /// If type arguments start at the index, the index of their closing `>`.
    std::optional<int> typeArgumentsEnd(int index) const;
    /// The name of the type whose body the brace opens. It is empty for any other brace.
    QStringView typeOpenedBy(int brace) const;

private:
    bool has(int index) const { return index >= 0 && index < count(); }

    QStringView text_;
    std::vector<Token> tokens_;
};

/// Java's reserved words that are in use, its three literal words, and `var`, `record` and `yield`.
const QStringList& javaKeywords();

/// The token that a letter typed at the caret would be part of. Its range ends at the caret.
Token tokenBeingTyped(QStringView text, int caret);

} // namespace duel
