#pragma once

#include "ui/grading/grades_model.h"
#include "ui/widgets/notice.h"

namespace duel {

struct GradesActions {
    std::function<void(int row)> showStudent; ///< Takes a row of the model.
    std::function<void()> setWeights;
};

/// A finished grading: how the class did, each student's row, the mutants that most missed, and the files written. The
/// model must outlive it, and keep its sheet. If no program can open a result file, the notice says so.
QWidget* makeGradesView(GradesModel& model, Notice& notice, const GradesActions& actions);

} // namespace duel
