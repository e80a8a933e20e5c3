#pragma once

#include "engine/analysis/java/project_compiler.h"

namespace duel {

/// Records those survivors of a file as `Ignored`, with the reason, that the prover shows to be equivalent. The project
/// must have been compiled.
void ignoreEquivalentSurvivors(AnalysisRun& run, int file, int set, ProjectCompiler& compiler,
                               const ClassFolders& folders, const std::stop_token& stop);

} // namespace duel
