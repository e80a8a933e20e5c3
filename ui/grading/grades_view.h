#pragma once

#include "ui/grading/grades_model.h"

#include <QSortFilterProxyModel>
#include <QWidget>

namespace duel {

class Notice;

/// A finished grading: how the class did, each student's row, the mutants that most missed, and the files written.
class GradesView : public QWidget {
public:
    /// The notice hears of a file that no program opens.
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
