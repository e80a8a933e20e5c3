#pragma once

#include "engine/analysis/run.h"

namespace duel {

/// The runner for a Java project with JUnit tests.
void analyseJava(AnalysisRun& run);

} // namespace duel
