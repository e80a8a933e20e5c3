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
