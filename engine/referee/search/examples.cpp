#include "engine/referee/search/examples.h"

#include "engine/java/tokens.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace duel {
namespace {

void addQuoted(const QString& text, QStringList& examples) {
    static const QRegularExpression quoted(R"re((?<!href=)"(?:[^"\\\n]|\\.){0,200}")re");
    // JSON has Java's usual escapes.
    for (const QRegularExpressionMatch& match : quoted.globalMatch(text))
        if (const QString example =
                QJsonDocument::fromJson('[' + match.captured().toUtf8() + ']').array().at(0).toString();
            !example.isEmpty())
            examples << example;
}

void addFromComments(const QString& source, QStringList& examples) {
    for (const Token& token : tokenize(source))
        if (const QString text = textAt(source, token.range).toString();
            token.kind == TokenKind::Comment && !text.contains("licen", Qt::CaseInsensitive))
            addQuoted(text, examples);
}

} // namespace

QStringList examplesFor(const Subject& subject, const QStringList& tests) {
    constexpr qsizetype most = 300;
    QStringList examples;
    addFromComments(subject.source, examples);
    for (const QString& test : tests) {
        for (const Token& token : tokenize(test)) {
            const QString text = textAt(test, token.range).toString();
            if (token.kind == TokenKind::Number)
                examples << QString(text).remove('_').remove('L');
            else if (text.startsWith('"'))
                addQuoted(text, examples);
        }
    }
    for (const SourceFile& helper : subject.helpers)
        addFromComments(helper.text, examples);
    examples.removeDuplicates();
    return examples.mid(0, most);
}

} // namespace duel
