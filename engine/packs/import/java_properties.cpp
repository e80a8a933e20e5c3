#include "engine/packs/import/java_properties.h"

#include "engine/base/error.h"
#include "engine/base/tr.h"
#include "engine/java/source_text.h"

#include <QRegularExpression>

namespace duel {
namespace {

QString withoutEscapes(const QString& text, qsizetype line) {
    static const QRegularExpression escape(R"(\\(?:u([0-9a-fA-F]{4})|(.)))");
    static const std::map<QString, QString> named{{"t", "\t"}, {"n", "\n"}, {"r", "\r"}, {"f", "\f"}};
    std::vector<Edit> edits;
    for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
        const QString letter = match.captured(2);
        if (letter == "u")
            throw InputError(Tr::tr("Line %1: \\u must be followed by four hex digits.").arg(line));
        const QString meant = letter.isEmpty()         ? QString(QChar(match.captured(1).toUShort(nullptr, 16)))
                              : named.contains(letter) ? named.at(letter)
                                                       : letter;
        edits.push_back({{static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedEnd())}, meant});
    }
    return edited(text, edits);
}

bool isContinued(const QString& line) {
    const auto last = std::find_if(line.rbegin(), line.rend(), [](QChar c) { return c != '\\'; });
    return (last - line.rbegin()) % 2 == 1;
}

} // namespace

std::map<QString, QString> readProperties(const QString& text) {
    static const QRegularExpression indent(R"(^[ \t\f]+)");
    static const QRegularExpression key(R"(^((?:\\.|[^\\=: \t\f])*+)[ \t\f]*[=:]?[ \t\f]*)");
    QStringList lines = text.split('\n');
    lines.replaceInStrings(indent, {});

    std::map<QString, QString> properties;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        QString line = lines[i];
        if (line.isEmpty() || line.startsWith('#') || line.startsWith('!'))
            continue;
        while (isContinued(line)) {
            line.chop(1);
            line += lines.value(++i);
        }
        const QRegularExpressionMatch start = key.match(line);
        properties[withoutEscapes(start.captured(1), i + 1)] =
            withoutEscapes(line.sliced(start.capturedLength()), i + 1);
    }
    return properties;
}

} // namespace duel
