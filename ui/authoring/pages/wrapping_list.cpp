#include "ui/authoring/pages/wrapping_list.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

namespace duel {
namespace {

/// A tree view asks for a row's height without saying how wide the column is.
class WrappingDelegate : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QTreeView* view) : QStyledItemDelegate(view), view_(view) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        if (index.column() > 0)
            return QStyledItemDelegate::sizeHint(option, index);
        QStyleOptionViewItem whole = option;
        initStyleOption(&whole, index);
        const int width = view_->columnWidth(index.column());
        whole.rect = {0, 0, width, QWIDGETSIZE_MAX};
        const QRect place = view_->style()->subElementRect(QStyle::SE_ItemViewItemText, &whole, view_);
        const int margin = view_->style()->pixelMetric(QStyle::PM_FocusFrameHMargin, nullptr, view_) + 1;
        const QRect text = whole.fontMetrics.boundingRect(place.adjusted(2 * margin, 0, -2 * margin, 0),
                                                          Qt::TextWordWrap, index.data().toString());
        return {width, text.height() + whole.fontMetrics.height()};
    }

protected:
    /// The icon and the other column stay beside the first line, also in a row that is higher than the list.
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->displayAlignment = option->decorationAlignment = Qt::AlignLeft | Qt::AlignTop;
    }

private:
    QTreeView* view_;
};

} // namespace

ItemList* makeWrappingList(const QString& accessibleName) {
    auto* list = new ItemList(accessibleName, 2);
    list->setWordWrap(true);
    list->setUniformRowHeights(false);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list->setItemDelegate(new WrappingDelegate(list));
    QObject::connect(list->header(), &QHeaderView::sectionResized, list, &ItemList::doItemsLayout,
                     Qt::QueuedConnection);
    return list;
}

} // namespace duel
