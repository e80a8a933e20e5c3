#include "engine/base/markdown.h"

#include <QRegularExpression>

namespace duel {

QString asMarkdown(QString text) {
    static const QRegularExpression indent(R"(^[ \t]+)", QRegularExpression::MultilineOption);
    static const QRegularExpression sign(R"(([\\`*_\[\]<>#|~&]|^[-+=]))", QRegularExpression::MultilineOption);
    static const QRegularExpression numbered(R"(^(\d+)([.)]))", QRegularExpression::MultilineOption);
    static const QRegularExpression lineEnd(R"((?<!\n)\n(?!\n))");
    text.remove('\r').remove(indent).replace(sign, R"(\\1)");
    return text.replace(numbered, R"(\1\\2)").replace(lineEnd, "  \n");
}

} // namespace duel
