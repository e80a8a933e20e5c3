#include "ui/theme/restyle.h"

#include "ui/theme/theme.h"

#include <QRegularExpression>
#include <QTextBrowser>
#include <QTextTable>
#include <QTreeWidget>

namespace duel {
namespace {

QFont grown(QFont font, qreal growth) {
    if (font.pointSizeF() > 0)
        font.setPointSizeF(font.pointSizeF() * growth);
    return font;
}

/// Returns whether anything changed.
bool recolour(QTextFormat& format) {
    const QTextFormat before = format;
    for (const auto& [property, value] : before.properties().toStdMap())
        if (value.typeId() == QMetaType::QBrush)
            if (const QColor colour = value.value<QBrush>().color(); inScheme(colour) != colour)
                format.setProperty(property, QBrush(inScheme(colour)));
    return format != before;
}

void recolourText(QTextDocument& document) {
    forEachTextRun(
        document, [](QTextCharFormat format) { return recolour(format); },
        [](QTextCursor& cursor, QTextCharFormat& format) {
            recolour(format);
            cursor.setCharFormat(format);
        });
    QTextCursor edit(&document);
    edit.beginEditBlock();
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        if (QTextBlockFormat format = block.blockFormat(); recolour(format))
            cursor.setBlockFormat(format);
        if (QTextTable* table = cursor.currentTable()) {
            QTextTableCell cell = table->cellAt(cursor);
            if (QTextCharFormat format = cell.format(); recolour(format))
                cell.setFormat(format);
        }
    }
    edit.endEditBlock();
}

void restyleItems(QTreeWidget& tree, qreal growth) {
    const QSignalBlocker quiet(tree); // A change of style must not emit `itemChanged`.
    for (QTreeWidgetItemIterator each(&tree); *each; ++each) {
        QTreeWidgetItem& item = **each;
        for (int column = 0; column < item.columnCount(); ++column) {
            if (item.data(column, Qt::ForegroundRole).isValid())
                item.setForeground(column, inScheme(item.foreground(column).color()));
            if (item.data(column, Qt::FontRole).isValid())
                item.setFont(column, grown(item.font(column), growth));
        }
    }
}

QString recolouredSheet(QString sheet) {
    static const QRegularExpression colour("#[0-9a-f]{6}\\b");
    for (const QRegularExpressionMatch& match : colour.globalMatch(sheet))
        sheet.replace(match.capturedStart(), match.capturedLength(), inScheme(QColor(match.captured())).name());
    return sheet;
}

} // namespace

void restyle(QWidget& widget, qreal growth) {
    if (const QString sheet = recolouredSheet(widget.styleSheet()); sheet != widget.styleSheet())
        widget.setStyleSheet(sheet);
    if (auto* browser = qobject_cast<QTextBrowser*>(&widget))
        recolourText(*browser->document());
    if (auto* tree = qobject_cast<QTreeWidget*>(&widget))
        restyleItems(*tree, growth);
    widget.update();
}

void forEachTextRun(QTextDocument& document, const std::function<bool(const QTextCharFormat&)>& wanted,
                    const std::function<void(QTextCursor&, QTextCharFormat&)>& change) {
    std::vector<std::tuple<int, int, QTextCharFormat>> runs;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next())
        for (auto each = block.begin(); !each.atEnd(); ++each)
            if (const QTextFragment fragment = each.fragment(); wanted(fragment.charFormat()))
                runs.emplace_back(fragment.position(), fragment.length(), fragment.charFormat());
    std::ranges::reverse(runs);
    QTextCursor cursor(&document);
    cursor.beginEditBlock();
    for (auto& [position, length, format] : runs) {
        cursor.setPosition(position);
        cursor.setPosition(position + length, QTextCursor::KeepAnchor);
        change(cursor, format);
    }
    cursor.endEditBlock();
}

} // namespace duel
