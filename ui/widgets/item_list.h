#pragma once

#include "ui/widgets/placeholder.h"

#include <QTableView>
#include <QTreeWidget>

#include <functional>

namespace duel {

/// Rows of plain text with an icon. The first column takes the room, and the others are muted and as wide as needed.
class ItemList : public WithPlaceholder<QTreeWidget> {
public:
    explicit ItemList(const QString& accessibleName, int columns = 1);

    QTreeWidgetItem* add(const QStringList& cells, const QIcon& icon = {});
    /// Of the top level; -1 if there is none.
    int currentRow() const { return indexOfTopLevelItem(currentItem()); }
    /// A row past either end gives the nearest.
    void setCurrentRow(int row);
    /// Only for rows that exist.
    void onCurrentRow(const std::function<void(int row)>& action);
    /// For a click, and for Enter.
    void onOpenedRow(const std::function<void(int row)>& action);
};

/// Makes a table one of rows to select, which Tab leaves.
void setUpTable(QTableView* table, const QString& accessibleName, QAbstractItemModel* model);

} // namespace duel
