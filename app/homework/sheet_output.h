#pragma once

#include "app/command.h"
#include "engine/grading/grade_sheet.h"

// What `grade` and `room results` print.

namespace duel {

void printGradingStep(int done, int total, const QString& what);
ExitStatus replyWithSheet(const CliCall& call, const GradeSheet& sheet);

} // namespace duel
