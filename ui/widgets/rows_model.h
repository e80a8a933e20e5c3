#pragma once

#include <QAbstractTableModel>

#include <vector>

namespace duel {

/// A table with a row for each value. A subclass says what a cell shows.
template <typename Row, int columns = 1>
class RowsModel : public QAbstractTableModel {
public:
    void setRows(std::vector<Row> rows) {
        beginResetModel();
        rows_ = std::move(rows);
        endResetModel();
    }
    /// For rows that stay in their order, with new ones at one end. Views keep their selection.
    void growRows(std::vector<Row> rows, bool newOnesFirst) {
        const int old = rowCount();
        const int added = static_cast<int>(rows.size()) - old;
        if (old == 0 || added < 0)
            return setRows(std::move(rows));
        if (added > 0)
            beginInsertRows({}, newOnesFirst ? 0 : old, (newOnesFirst ? 0 : old) + added - 1);
        rows_ = std::move(rows);
        if (added > 0)
            endInsertRows();
        emit dataChanged(index(0, 0), index(rowCount() - 1, columns - 1));
    }
    const Row& at(int row) const { return rows_.at(row); }

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : std::ssize(rows_); }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : columns; }
    QVariant data(const QModelIndex& index, int role) const override {
        return index.isValid() ? cell(at(index.row()), index.column(), role) : QVariant();
    }

protected:
    virtual QVariant cell(const Row& row, int column, int role) const = 0;

    std::vector<Row> rows_;
};

} // namespace duel
