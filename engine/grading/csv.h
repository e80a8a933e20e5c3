#pragma once

#include "engine/grading/grade_sheet.h"

namespace duel {

// UTF-8 with a BOM and CRLF, which is what spreadsheets open without being told. No cell is a formula.

/// Students by exercises.
QByteArray gradesCsv(const GradeSheet& sheet);
QByteArray missedMutantsCsv(const GradeSheet& sheet);

} // namespace duel
