#pragma once

#include "engine/analysis/options.h"
#include "engine/analysis/report.h"
#include "engine/referee/referee.h"

namespace duel {

// Test suggestions and practice games for the survivors of a Java file. The class is compiled with the project's
// sources that it names. Both wait for the JVM, and throw `InputError` if it does not compile so.

/// The class may use the project's libraries and other modules. The test fits the project: see `dialectOfTestsFor`.
Decision suggestTest(AnalysisOptions options, const AnalysedFile& file, const AnalysedMutant& survivor, Worker& worker,
                     const std::stop_token& stop);

/// A practice game that starts with the survivors, or with the first hundred.
Setup gameOnSurvivors(const QString& project, const AnalysedFile& file, Worker& worker, const std::stop_token& stop);

} // namespace duel
