#pragma once

#include "engine/game/view.h"
#include "ui/widgets/rows_model.h"

#include <QMap>
#include <QSortFilterProxyModel>

namespace duel {

/// A view's mutants, one a row in the order of their numbers.
class MutantsModel : public RowsModel<Mutant, 5> {
public:
    enum Column { Name, State, Place, Points, Actions };

    /// A word to show beside a mutant's state.
    void setRemark(MutantId mutant, const QString& remark);

private:
    QVariant cell(const Mutant& mutant, int column, int role) const override;

    QMap<MutantId, QString> remarks_;
};

/// The live mutants first, then the newest first.
class MutantOrder : public QSortFilterProxyModel {
public:
    explicit MutantOrder(MutantsModel& source);

    /// While the order is held, each row keeps its place, and new ones come last.
    void hold(bool held);
    const Mutant& mutantAt(const QModelIndex& index) const { return source_.at(mapToSource(index).row()); }

protected:
    bool lessThan(const QModelIndex& left, const QModelIndex& right) const override;

private:
    MutantsModel& source_;
    std::optional<std::vector<int>> heldPlaces_; ///< By the row in the source.
};

/// A view's tests, the newest first.
class TestsModel : public RowsModel<Test, 5> {
public:
    enum Column { Name, Kills, Reach, Points, Actions };

private:
    QVariant cell(const Test& test, int column, int role) const override;
};

} // namespace duel
