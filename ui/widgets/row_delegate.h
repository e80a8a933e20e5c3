#pragma once

#include <QIcon>
#include <QStyledItemDelegate>

namespace duel {

/// Draws a list's row as an icon, a title and a line or two below it.
class RowDelegate : public QStyledItemDelegate {
public:
    explicit RowDelegate(QObject* parent, int detailLines = 1)
        : QStyledItemDelegate(parent), detailLines_(detailLines) {}

    /// The detail is the row's accessible description.
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

protected:
    struct Row {
        QIcon icon;
        QString title;
        QString detail;
    };

    /// The text leaves some room free on the right.
    void paintRow(QPainter& painter, const QStyleOptionViewItem& option, const Row& row, int freeWidth) const;

private:
    int detailLines_;
};

} // namespace duel
