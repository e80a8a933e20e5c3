#include "engine/java/file_head.h"

#include "engine/java/source_text.h"
#include "engine/java/tokens.h"

#include <QRegularExpression>

namespace duel {
namespace {

struct FileHead {
    std::optional<Range> imports{};
    Range javadoc{}; ///< Of the first type.
    int type = 0;
};

FileHead headOf(QStringView source) {
    FileHead head;
    QStringView statement;
    for (const Token& token : tokenize(source)) {
        const QStringView text = textAt(source, token.range);
        if (token.kind == TokenKind::Comment) {
            head.javadoc = text.startsWith(u"/**") ? token.range : head.javadoc;
            continue;
        }
        if (statement.isEmpty() && text != u"import" && text != u"package" && text != u";") {
            head.type = token.range.start;
            break;
        }
        statement = statement.isEmpty() ? text : statement;
        if (statement == u"import")
            head.imports = {head.imports.value_or(token.range).start, token.range.end};
        head.javadoc = {};
        if (text == u";")
            statement = {};
    }
    return head;
}

} // namespace

std::optional<LineSpan> importLinesOf(QStringView source) {
    const std::optional<Range> imports = headOf(source).imports;
    const LineMap lines(source);
    return imports ? std::optional(LineSpan{lines.lineAt(imports->start), lines.lineAt(imports->end)}) : std::nullopt;
}

int codeStartOf(QStringView source) {
    constexpr int mostLines = 8;
    const FileHead head = headOf(source);
    const bool isShort = head.javadoc.length() > 0 && textAt(source, head.javadoc).count('\n') < mostLines;
    return isShort ? head.javadoc.start : head.type;
}

QString descriptionOfType(QStringView source) {
    static const QRegularExpression stars(R"(^/\*\*|\*/$|(?<=\n)\s*\*(?!/))");
    return firstSentenceOf(textAt(source, headOf(source).javadoc).toString().remove(stars));
}

QString firstSentenceOf(const QString& comment) {
    constexpr int longest = 200;
    static const QRegularExpression rest(R"((?<=\.)\s.*|(^|\n)\s*@.*)", QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression inlineTag(R"(\{@\w+\s+([^}]*)\})");
    static const QRegularExpression element(
        R"(</?(p|br|a|b|i|em|strong|code|tt|pre|h\d|ul|ol|li|div|span|su[bp])\b[^>]*>)",
        QRegularExpression::CaseInsensitiveOption);
    return QString(comment)
        .replace(element, " ")
        .replace(inlineTag, "\\1")
        .remove(rest)
        .replace("&lt;", "<")
        .replace("&gt;", ">")
        .replace("&amp;", "&")
        .simplified()
        .replace(" .", ".")
        .left(longest);
}

} // namespace duel
