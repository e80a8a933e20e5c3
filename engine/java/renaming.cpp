#include "engine/java/renaming.h"

#include "engine/java/tokens.h"

#include <QStringList>

namespace duel {
namespace {

/// A source's tokens without its comments. Outside them the text is empty, so neighbours can be read freely.
class CodeTokens {
public:
    explicit CodeTokens(QStringView source) : source_(source), tokens_(tokenize(source)) {
        std::erase_if(tokens_, [](const Token& token) { return token.kind == TokenKind::Comment; });
    }

    int size() const { return static_cast<int>(tokens_.size()); }
    bool isWord(int at) const { return has(at) && tokens_[at].kind == TokenKind::Word; }
    QStringView text(int at) const { return has(at) ? textAt(source_, tokens_[at].range) : QStringView(); }
    int end(int at) const { return tokens_[at].range.end; }

    /// The dotted names before a word: `a.b.` for the last word of `a.b.C`.
    QString qualifier(int at) const {
        QString names;
        for (; text(at - 1) == u"."; at -= 2)
            names.prepend(text(at - 2).toString() + '.');
        return names;
    }

private:
    bool has(int at) const { return at >= 0 && at < size(); }

    QStringView source_;
    std::vector<Token> tokens_;
};

struct TopLevel {
    QString qualifier{}; ///< The package and a dot.
    int afterPackage = 0;
    QStringList types{};
    QStringList annotations{}; ///< Those of the types that may follow an `@`.
};

TopLevel topLevelOf(const CodeTokens& code) {
    static const QStringList declarers{"class", "interface", "enum", "record"};
    TopLevel top;
    bool isPublic = false;
    for (int at = 0, depth = 0; at < code.size(); ++at) {
        const QStringView text = code.text(at);
        depth += int(text == u"{" || text == u"(") - int(text == u"}" || text == u")");
        if (depth != 0)
            continue;
        if (text == u"package") {
            while (++at < code.size() && code.text(at) != u";")
                top.qualifier += code.text(at);
            top.qualifier += '.';
            top.afterPackage = at;
        } else if (text == u"public") {
            isPublic = true;
        } else if (declarers.contains(text) && code.isWord(at + 1) && code.text(at - 1) != u".") {
            const QString name = code.text(at + 1).toString();
            top.types.insert(isPublic ? 0 : top.types.size(), name);
            if (code.text(at - 1) == u"@")
                top.annotations << name;
            isPublic = false;
        }
    }
    return top;
}

} // namespace

QString withTypesRenamed(const QString& source, const QString& suffix) {
    const CodeTokens code(source);
    const TopLevel top = topLevelOf(code);
    QString renamed;
    int copied = 0;
    for (int at = top.afterPackage; at < code.size(); ++at) {
        const QStringView before = code.text(at - 1);
        if (before == u"::" || !(before == u"@" ? top.annotations : top.types).contains(code.text(at)))
            continue;
        if (before == u"." && code.qualifier(at) != top.qualifier)
            continue;
        renamed.append(textAt(source, {copied, code.end(at)})).append(suffix);
        copied = code.end(at);
    }
    return renamed + source.sliced(copied);
}

QStringList topLevelTypes(const QString& source) {
    return topLevelOf(CodeTokens(source)).types;
}

} // namespace duel
