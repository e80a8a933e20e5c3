#pragma once

#include "engine/game/view.h"

#include <QAbstractTableModel>
#include <QMap>
#include <QSortFilterProxyModel>

namespace duel {

/// A view's mutants, one a row in the order of their numbers.
class MutantsModel : public QAbstractTableModel {
public:
    enum Column { Name, Fate, Place, Points, Actions, ColumnCount };

    void setMutants(std::vector<Mutant> mutants);
    /// A word to show beside a mutant's fate.
    void setRemark(MutantId mutant, const QString& remark);
    const std::vector<Mutant>& mutants() const { return mutants_; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::vector<Mutant> mutants_;
    QMap<MutantId, QString> remarks_;
};

/// The mutants of one group: the live ones first, then the newest first.
class MutantFilter : public QSortFilterProxyModel {
public:
    enum class Group { All, Alive, Killed, Equivalent };

    explicit MutantFilter(MutantsModel& source);

    static bool holds(Group group, const Mutant& mutant);
    void setGroup(Group group);
    const Mutant& mutantAt(const QModelIndex& index) const;

protected:
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override;
    bool lessThan(const QModelIndex& left, const QModelIndex& right) const override;

private:
    MutantsModel& source_;
    Group group_ = Group::All;
};

} // namespace duel
