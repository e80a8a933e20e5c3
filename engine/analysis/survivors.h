#pragma once

#include "engine/analysis/report.h"
#include "engine/referee/referee.h"

namespace duel {

// Test suggestions and practice games for the survivors of a Java file. The class is compiled with the project's
// sources that it names, but without the project's libraries. Both wait for the JVM, and throw `InputError` if it does
// not compile so.

/// The test fits the project: see `dialectOfTestsFor`.
Decision suggestTest(const QString& project, const AnalysedFile& file, const AnalysedMutant& survivor, Worker& worker,
                     const std::stop_token& stop);

/// A practice game that starts with the survivors, or with the first hundred.
Setup gameOnSurvivors(const QString& project, const AnalysedFile& file, Worker& worker, const std::stop_token& stop);

} // namespace duel
