#pragma once

#include <QIcon>
#include <QStyledItemDelegate>

namespace duel {

/// Draws a list's row as an icon, a title and a line or two below it.
class RowDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

protected:
    struct Row {
        QIcon icon;
        QString title;
        QString detail;
    };

    virtual int detailLines() const = 0;
    /// The text leaves some room free on the right.
    void paintRow(QPainter& painter, const QStyleOptionViewItem& option, const Row& row, int freeWidth) const;
};

} // namespace duel
