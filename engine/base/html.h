#pragma once

#include <QJsonArray>
#include <QJsonObject>

namespace duel {

/// Markup in which all text is escaped. Only a template can make it.
class Html {
public:
    /// Fills in a Mustache template from `resources/html`, where its partials are too. Every value is plain text.
    /// A section skips null, false, an empty text and an empty list. A name without a value is a fault of the program.
    Html(const char* templateName, const QJsonObject& values);

    QString toString() const { return QString::fromUtf8(markup_); }
    QByteArray toUtf8() const { return markup_; }

private:
    QByteArray markup_;
};

/// A value for a template of Qt's rich text. Under `white-space:pre-wrap` it keeps its lines, in one paragraph.
QString withLineBreaks(QString text);

/// Plain text as rich text for Qt that shows the same, with its line breaks and spaces.
Html plainTextHtml(const QString& text);

/// The values `heading` and `items`, or null if there are no items, so that a template leaves out the heading too.
QJsonValue headedList(const QString& heading, const QJsonArray& items);

} // namespace duel
