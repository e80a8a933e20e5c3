#include "engine/java/renaming.h"

#include "engine/java/code_tokens.h"
#include "engine/java/source_text.h"

#include <QStringList>

namespace duel {
namespace {

struct TopLevel {
    QString qualifier{}; ///< The package and a dot.
    int afterPackage = 0;
    QStringList types{};
    QStringList annotations{}; ///< The types that are annotations.
};

TopLevel topLevelOf(const CodeTokens& code) {
    static const QStringList declarers{"class", "interface", "enum", "record"};
    TopLevel top;
    bool isPublic = false;
    for (int at = 0, depth = 0; at < code.count(); ++at) {
        const QStringView text = code[at];
        depth += int(text == u"{" || text == u"(") - int(text == u"}" || text == u")");
        if (depth != 0)
            continue;
        if (text == u"package") {
            while (++at < code.count() && code[at] != u";")
                top.qualifier += code[at];
            top.qualifier += '.';
            top.afterPackage = at;
        } else if (text == u"public") {
            isPublic = true;
        } else if (declarers.contains(text) && code.isWord(at + 1) && code[at - 1] != u".") {
            const QString name = code[at + 1].toString();
            top.types.insert(isPublic ? 0 : top.types.size(), name);
            if (code[at - 1] == u"@")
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
    std::vector<Edit> edits;
    for (int at = top.afterPackage; at < code.count(); ++at) {
        const QStringView before = code[at - 1];
        if (before == u"::" || !(before == u"@" ? top.annotations : top.types).contains(code[at]))
            continue;
        if (before == u"." && code.qualifierOf(at) != top.qualifier)
            continue;
        edits.push_back({code.rangeOf(at), code[at].toString() + suffix});
    }
    return edited(source, edits);
}

QStringList topLevelTypes(const QString& source) {
    return topLevelOf(CodeTokens(source)).types;
}

} // namespace duel
