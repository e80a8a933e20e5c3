#pragma once

#include "ui/widgets/placeholder.h"

#include <QTableView>
#include <QTreeWidget>

namespace duel {

/// Rows of plain text with an icon. The first column takes the room, and the others are muted and as wide as needed.
class ItemList : public WithPlaceholder<QTreeWidget> {
public:
    explicit ItemList(const QString& accessibleName, int columns = 1);

    QTreeWidgetItem* add(const QStringList& cells, const QIcon& icon = {});
    /// The index of the current top-level row, or -1.
    int currentRow() const { return indexOfTopLevelItem(currentItem()); }
    /// A row past either end gives the nearest.
    void setCurrentRow(int row);
    /// The action is not called when no row is current.
    void onCurrentRow(const std::function<void(int row)>& action);
    /// The action is called for a click on a row, and for Enter.
    void onOpenedRow(const std::function<void(int row)>& action);
};

/// Makes a table select whole rows, and lets Tab move the focus out of it.
void setUpTable(QTableView* table, const QString& accessibleName, QAbstractItemModel* model);

} // namespace duel
