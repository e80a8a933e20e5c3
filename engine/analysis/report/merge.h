#pragma once

#include "engine/analysis/report.h"

namespace duel {

/// The report of a whole run, from those of its shards. It is partial if one is, or is missing. Throws `InputError` if
/// they are not different shards of the same run.
AnalysisReport mergedReport(const std::vector<AnalysisReport>& shards);

} // namespace duel
