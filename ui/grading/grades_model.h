#pragma once

#include "engine/grading/grade_sheet.h"

#include <QAbstractTableModel>

namespace duel {

/// A row for each student: the name, the total, the notes and each exercise.
class GradesModel : public QAbstractTableModel {
public:
    enum Column { Name, Total, Notes, FirstExercise };
    /// What a cell is sorted by.
    static constexpr int rankRole = Qt::UserRole;

    const GradeSheet& sheet() const { return sheet_; }
    void setSheet(const GradeSheet& sheet);
    /// Shows other weights and marks. It throws as `applyAdjustments` does, and then changes nothing.
    void adjust(const Adjustments& adjustments);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    GradeSheet sheet_;
};

} // namespace duel
