#pragma once

#include "engine/grading/grade_sheet.h"

#include <QAbstractTableModel>

namespace duel {

/// A row for each student: the name, the total, each exercise, and the notes last.
class GradesModel : public QAbstractTableModel {
public:
    enum Column { Name, Total, FirstExercise };
    /// What a cell is sorted by.
    static constexpr int rankRole = Qt::UserRole;

    explicit GradesModel(GradeSheet sheet) : sheet_(std::move(sheet)) {}

    const GradeSheet& sheet() const { return sheet_; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    GradeSheet sheet_;
};

/// Whether something is wrong with a submission, beyond exercises that were not done.
bool needsALook(const StudentGrade& student);

} // namespace duel
