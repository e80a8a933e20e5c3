#pragma once

#include "engine/analysis/report.h"

namespace duel {

/// SARIF 2.1.0, with a warning for each survivor. Paths are from the top of the project's repository.
QByteArray reportSarif(const AnalysisReport& report);

} // namespace duel
