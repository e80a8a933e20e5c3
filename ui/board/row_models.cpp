#include "ui/board/row_models.h"

#include "engine/board/contents.h"
#include "ui/board/move_texts.h"
#include "ui/board/mutant_badges.h"
#include "ui/theme/icons.h"

namespace duel {

void MutantsModel::setRemark(MutantId mutant, const QString& remark) {
    remarks_[mutant] = remark;
    emit dataChanged(index(number(mutant) - 1, Name), index(number(mutant) - 1, State));
}

QVariant MutantsModel::cell(const Mutant& mutant, int column, int role) const {
    const QString remark = remarks_.value(mutant.id);
    if (role == Qt::ToolTipRole || (role == Qt::AccessibleTextRole && column == Name))
        return QString(summaryOf(mutant) + " · " + linesText(mutant.lines) + (remark.isEmpty() ? "" : " · ") + remark);
    if (role == Qt::DecorationRole && column == Name)
        return badgeOf(mutant.state).icon;
    if (role == Qt::FontRole && column == Name)
        return sizedFont(10, QFont::Bold);
    return role == Qt::DisplayRole ? cellsOf(mutant, remark).value(column) : QVariant();
}

MutantOrder::MutantOrder(MutantsModel& source) : source_(source) {
    QSortFilterProxyModel::setSourceModel(&source);
    QSortFilterProxyModel::sort(0);
}

void MutantOrder::hold(bool held) {
    std::vector<int> places(source_.rowCount());
    for (int row = 0; int& place : places)
        place = mapFromSource(source_.index(row++, 0)).row();
    heldPlaces_ = held ? std::optional(places) : std::nullopt;
    if (!held)
        invalidate();
}

bool MutantOrder::lessThan(const QModelIndex& left, const QModelIndex& right) const {
    const auto rank = [this](int row) {
        if (!heldPlaces_)
            return std::pair(!source_.at(row).isLive(), -row);
        return std::pair(false, row < std::ssize(*heldPlaces_) ? heldPlaces_->at(row) : row);
    };
    return rank(left.row()) < rank(right.row());
}

QVariant TestsModel::cell(const Test& test, int column, int role) const {
    if (role == Qt::ToolTipRole || (role == Qt::AccessibleTextRole && column == Name))
        return QString(summaryOf(test) + " · " + linesText(test.lines));
    if (role == Qt::DecorationRole && column == Name)
        return colouredIcon("shield", theme().defender);
    if (role == Qt::FontRole && column == Name)
        return sizedFont(10, QFont::Bold);
    return role == Qt::DisplayRole ? cellsOf(test).value(column) : QVariant();
}

} // namespace duel
