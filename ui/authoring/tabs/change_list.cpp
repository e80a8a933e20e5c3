#include "ui/authoring/tabs/change_list.h"

#include "engine/base/tr.h"
#include "ui/board/move_texts.h"
#include "ui/editor/diff_view.h"
#include "ui/theme/theme.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace duel {
namespace {

/// A cell's code in three parts: before the first changed token, up to the last, and after it.
constexpr int partsRole = Qt::UserRole;

/// The removed or the added rows as one line, in those three parts.
QStringList partsOfChange(const std::vector<DiffRow>& rows, DiffRow::Kind kind) {
    QString code;
    std::optional<Range> changed;
    for (const DiffRow& row : rows) {
        if (row.kind != kind)
            continue;
        const QString line = row.text.trimmed();
        const auto start = static_cast<int>(code.size() - row.text.indexOf(line));
        for (const Range token : row.tokens)
            changed = Range{changed ? changed->start : start + token.start, start + token.end};
        code += QString(line).replace('\t', ' ') + ' ';
    }
    const Range marked = changed.value_or(Range());
    return {code.left(marked.start), code.mid(marked.start, marked.length()), code.mid(marked.end)};
}

/// Draws the parts so that the change is in sight, however long the line is.
class ChangeDelegate : public QStyledItemDelegate {
public:
    ChangeDelegate(Side side, QObject* parent) : QStyledItemDelegate(parent), side_(side) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyleOptionViewItem cell = option;
        initStyleOption(&cell, index);
        const QStyle* style = cell.widget->style();
        QRect rest = style->subElementRect(QStyle::SE_ItemViewItemText, &cell, cell.widget).adjusted(4, 3, -8, -3);
        cell.text.clear();
        style->drawControl(QStyle::CE_ItemViewItem, &cell, painter, cell.widget);

        const QStringList parts = index.data(partsRole).toStringList();
        const QFontMetrics metrics(codeFont());
        const auto write = [&](const QString& part, Qt::TextElideMode cut, int room, bool marked) {
            const QString shown = metrics.horizontalAdvance(part) <= room ? part : metrics.elidedText(part, cut, room);
            const QRect place(rest.topLeft(), QSize(metrics.horizontalAdvance(shown), rest.height()));
            if (marked)
                painter->fillRect(place, mix(theme().surface, theme().of(side_), 0.35F));
            painter->drawText(place, Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip, shown);
            rest.setLeft(place.right() + 1);
        };
        painter->save();
        painter->setFont(codeFont());
        painter->setPen(theme().text);
        const int roomBefore = rest.width() * 5 / 6 - metrics.horizontalAdvance(parts.at(1));
        write(parts.at(0), Qt::ElideLeft, std::max(roomBefore, rest.width() / 6), false);
        write(parts.at(1), Qt::ElideMiddle, rest.width(), true);
        write(parts.at(2), Qt::ElideRight, rest.width(), false);
        painter->restore();
    }

private:
    Side side_;
};

} // namespace

ItemList* makeChangeList(const QString& original, const std::vector<OfferedMutant>& mutants) {
    auto* list = new ItemList(Tr::tr("Mutants on offer"), 4);
    list->setHeaderLabels({Tr::tr("The class"), Tr::tr("The mutant"), Tr::tr("Kind"), Tr::tr("Where")});
    list->setHeaderHidden(false);
    list->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    list->setItemDelegateForColumn(0, new ChangeDelegate(Side::Defender, list));
    list->setItemDelegateForColumn(1, new ChangeDelegate(Side::Attacker, list));
    for (const OfferedMutant& mutant : mutants) {
        const std::vector<DiffRow> rows = diffOf(original, mutant.file.source).changesOnly();
        const QStringList before = partsOfChange(rows, DiffRow::Kind::Removed);
        QStringList after = partsOfChange(rows, DiffRow::Kind::Added);
        if (after.join("").trimmed().isEmpty())
            after = {{}, Tr::tr("(code removed)"), {}};
        const auto elided = [&](const QString& text, Qt::TextElideMode cut, int width) {
            return list->fontMetrics().elidedText(text, cut, width);
        };
        QTreeWidgetItem* item =
            list->add({before.join(""), after.join(""), mutant.description, linesText(mutant.lines)});
        item->setData(0, partsRole, before);
        item->setData(1, partsRole, after);
        item->setText(2, elided(mutant.description, Qt::ElideLeft, 240));
        item->setText(3, elided(linesText(mutant.lines), Qt::ElideRight, 120));
        item->setCheckState(0, Qt::Unchecked);
    }
    return list;
}

void filterRows(ItemList& list, const QString& filter) {
    const QStringList words = filter.split(' ', Qt::SkipEmptyParts);
    for (int row = 0; row < list.topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = list.topLevelItem(row);
        const QString text = item->data(0, Qt::AccessibleTextRole).toString();
        item->setHidden(
            !std::ranges::all_of(words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); }));
    }
}

} // namespace duel
