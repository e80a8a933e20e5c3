#include "ui/widgets/row_delegate.h"

#include "ui/theme/theme.h"

#include <QPainter>

namespace duel {
namespace {

constexpr int titleHeight = 21;
constexpr int rowPadding = 9;

QFont detailFont() {
    return sizedFont(9);
}

} // namespace

QSize RowDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const {
    return {100, 2 * rowPadding + scaled(titleHeight) + detailLines_ * QFontMetrics(detailFont()).lineSpacing()};
}

void RowDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    painter->save();
    paintRow(*painter, option,
             {index.data(Qt::DecorationRole).value<QIcon>(), index.data().toString(),
              index.data(Qt::AccessibleDescriptionRole).toString()},
             0);
    painter->restore();
}

void RowDelegate::paintRow(QPainter& painter, const QStyleOptionViewItem& option, const Row& row, int freeWidth) const {
    const Theme& colours = theme();
    painter.setRenderHint(QPainter::Antialiasing);
    if (option.state & (QStyle::State_Selected | QStyle::State_MouseOver | QStyle::State_HasFocus)) {
        painter.setPen(option.state & QStyle::State_HasFocus ? QPen(colours.defender, 2) : QPen(Qt::NoPen));
        painter.setBrush(option.state & QStyle::State_Selected ? colours.selection : colours.raised);
        painter.drawRoundedRect(option.rect.adjusted(4, 2, -4, -2), 8, 8);
    }
    row.icon.paint(&painter, option.rect.left() + 15, option.rect.top() + rowPadding + 4, 26, 26);

    const QRect text = option.rect.adjusted(54, rowPadding, -12 - freeWidth, -rowPadding);
    painter.setPen(colours.text);
    painter.setFont(sizedFont(11, QFont::Bold));
    painter.drawText(text, Qt::AlignTop, painter.fontMetrics().elidedText(row.title, Qt::ElideRight, text.width()));
    painter.setPen(colours.muted);
    painter.setFont(detailFont());
    // Wrapping wastes some room at the end of each line but the last.
    const int room = text.width() * detailLines_ - 30 * (detailLines_ - 1);
    painter.drawText(text.adjusted(0, scaled(titleHeight), 0, 0), Qt::TextWordWrap,
                     painter.fontMetrics().elidedText(row.detail, Qt::ElideRight, room));
}

} // namespace duel
