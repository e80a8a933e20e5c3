#pragma once

#include "app/command.h"
#include "engine/analysis/report.h"

namespace duel {

/// The survivors, the score of each file and of all, and where the reports are.
void printSummary(const AnalysisReport& report, const AnalysisOptions& options, const CliCall& call);

/// Every mutant. As JSON, it is the mutation report.
void printMutants(const AnalysisReport& report, const QString& project, bool json);

} // namespace duel
