#pragma once

#include "engine/base/range.h"

#include <QString>

#include <set>
#include <vector>

namespace duel {

/// `Word` is a name or a keyword, `Text` a string or character literal, and `Symbol` an operator or punctuation.
enum class TokenKind { Word, Number, Text, Symbol, Comment };

struct Token {
    TokenKind kind = TokenKind::Symbol;
    Range range{};
};

/// Splits Java source into tokens, for what javac's tree leaves out: comments, and the places of names and operators.
/// It takes any text, also one that does not compile. The longest operator wins, so `>>` is one token even in a type.
std::vector<Token> tokenize(QStringView source);

/// The names and keywords in a source.
std::set<QString> wordsOf(QStringView source);

struct PackageLine {
    QString name{}; ///< Empty if there is no such line.
    int offset = 0;
};

PackageLine packageLineOf(QStringView source);

inline QStringView textAt(QStringView source, Range range) {
    return source.sliced(range.start, range.length());
}

} // namespace duel
