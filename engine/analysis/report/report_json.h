#pragma once

#include "engine/analysis/report.h"

namespace duel {

/// The mutation report JSON that Stryker's viewers read. What its schema has no place for is under `config`.
QByteArray reportJson(const AnalysisReport& report);

/// Reads what `reportJson` wrote, from the file or from the folder that holds it. Throws `InputError`.
AnalysisReport readReport(const QString& path);

} // namespace duel
