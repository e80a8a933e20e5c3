#pragma once

#include "engine/analysis/run.h"

namespace duel {

/// Whether what is to be mutated is Perl: all that `--source` names, or else the `lib` of a distribution. With a file
/// of Jester's rules, it is not taken for Perl.
bool isPerlProject(const AnalysisRun& run);

/// Analyses it with Devel::Mutator's operators.
void analysePerl(AnalysisRun& run);

} // namespace duel
