#pragma once

#include "engine/grading/grade_sheet.h"
#include "ui/widgets/notice.h"

namespace duel {

/// A finished grading: how the class did, each student's row, the mutants that most missed, and the files written.
QWidget* makeGradesView(const GradeSheet& sheet, Notice& notice);

} // namespace duel
