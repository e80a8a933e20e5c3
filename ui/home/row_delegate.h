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

/// For a `GamesModel`: it adds the score, the date, and the signs for renaming and deleting.
class GameDelegate : public RowDelegate {
public:
    using RowDelegate::RowDelegate;

    static QRect deleteSign(const QRect& row) { return {row.right() - 38, row.center().y() - 14, 28, 30}; }
    static QRect renameSign(const QRect& row) { return deleteSign(row).translated(-28, 0); }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    int detailLines() const override { return 1; }
};

/// For a `ClassesModel`.
class ClassDelegate : public RowDelegate {
public:
    using RowDelegate::RowDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    int detailLines() const override { return 2; }
};

} // namespace duel
