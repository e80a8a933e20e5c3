#pragma once

#include "engine/grading/grade_sheet.h"
#include "ui/widgets/notice.h"

namespace duel {

/// One student's notes in full, with fields for a mark and a comment. `changed` is called at each edit of those.
Card* makeStudentCard(const GradeSheet& sheet, const StudentGrade& student, Notice& notice,
                      const std::function<void(const HandMark&)>& changed);

} // namespace duel
