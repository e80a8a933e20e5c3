#pragma once

#include "engine/debrief/commentary.h"

#include <QAbstractTableModel>
#include <QTableView>

namespace duel {

/// A review's mutants as rows, and its tests as columns. A row is blank until its mutant has been run.
class KillModel : public QAbstractTableModel {
public:
    explicit KillModel(const GameReview& review) : review_(review) {}

    /// Call it when the review has grown.
    void refresh();
    /// Null while it is not known.
    const Verdict* verdictAt(const QModelIndex& index) const;
    bool isInSmallestSuite(int column) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    /// `Qt::UserRole` is a `CellMark`, as a number.
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    const GameReview& review_;
};

/// A `KillModel` as a heat map, whose cells grow to fill the room.
class KillGrid : public QTableView {
public:
    explicit KillGrid(KillModel& kills);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitCells();
};

/// What the cells mean.
QLayout* makeKillLegend();

} // namespace duel
