#include "ui/widgets/item_list.h"

#include "ui/widgets/widgets.h"

#include <QHeaderView>

namespace duel {

ItemList::ItemList(const QString& accessibleName, int columns) {
    setAccessibleName(accessibleName);
    setColumnCount(columns);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setAllColumnsShowFocus(true);
    setUniformRowHeights(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setIconSize({18, 18});
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
}

QTreeWidgetItem* ItemList::add(const QStringList& cells, const QIcon& icon) {
    auto* item = new QTreeWidgetItem;
    for (int column = 0; column < cells.size(); ++column) {
        item->setText(column, cells[column].simplified());
        item->setToolTip(column, htmlOf(cells[column]));
        if (column > 0)
            item->setForeground(column, theme().muted);
    }
    item->setData(0, Qt::AccessibleTextRole, cells.join(", "));
    item->setIcon(0, icon);
    addTopLevelItem(item);
    return item;
}

void ItemList::setCurrentRow(int row) {
    setCurrentItem(topLevelItem(std::min(std::max(row, 0), topLevelItemCount() - 1)));
}

void ItemList::onCurrentRow(const std::function<void(int)>& action) {
    connect(this, &QTreeWidget::currentItemChanged, this, [this, action](QTreeWidgetItem* item) {
        if (item)
            action(indexOfTopLevelItem(item));
    });
}

void ItemList::onOpenedRow(const std::function<void(int)>& action) {
    for (const auto signal : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated})
        connect(this, signal, this, [this, action](QTreeWidgetItem* item) { action(indexOfTopLevelItem(item)); });
}

void setUpTable(QTableView* table, const QString& accessibleName, QAbstractItemModel* model) {
    table->setAccessibleName(accessibleName);
    table->setModel(model);
    table->setSelectionBehavior(QTableView::SelectRows);
    table->setTabKeyNavigation(false);
    table->setWordWrap(false);
    table->setHorizontalScrollMode(QTableView::ScrollPerPixel);
    table->verticalHeader()->hide();
    followLook(table, [table] { table->verticalHeader()->setDefaultSectionSize(scaled(28)); });
    table->horizontalHeader()->setHighlightSections(false);
}

} // namespace duel
