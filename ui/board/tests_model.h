#pragma once

#include "engine/game/view.h"

#include <QAbstractTableModel>

namespace duel {

/// A view's tests, the newest first.
class TestsModel : public QAbstractTableModel {
public:
    enum Column { Name, Kills, Reach, Points, Actions, ColumnCount };

    void setTests(std::vector<Test> tests);
    const Test& testAt(const QModelIndex& index) const { return tests_.at(tests_.size() - 1 - index.row()); }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::vector<Test> tests_;
};

} // namespace duel
