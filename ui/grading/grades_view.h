#pragma once

#include "ui/grading/grades_model.h"

#include <QSortFilterProxyModel>
#include <QWidget>

namespace duel {

class Notice;

/// A finished grading: how the class did, each student's row, the mutants that most missed, and the files written.
class GradesView : public QWidget {
public:
    /// If no program can open a result file, the notice says so.
    GradesView(const GradeSheet& sheet, Notice& notice);

private:
    QWidget* makeSummary();
    QWidget* makeStudents();
    QWidget* makeMissed() const;

    GradesModel model_;
    QSortFilterProxyModel sorted_;
    Notice& notice_;
};

} // namespace duel
