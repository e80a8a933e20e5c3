#pragma once

#include "engine/grading/grade_sheet.h"

namespace duel {

// UTF-8 with a BOM and CRLF, which is what spreadsheets open without being told. No cell is a formula.

/// Cells that are all texts.
QByteArray textsCsv(const QStringList& header, std::vector<QStringList> rows);
/// Students by exercises.
QByteArray gradesCsv(const GradeSheet& sheet);
QByteArray missedMutantsCsv(const GradeSheet& sheet);

} // namespace duel
