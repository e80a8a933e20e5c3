#pragma once

#include "engine/analysis/java/java_project.h"

namespace duel {

/// A project without a build to ask: its code, its tests and one suite. The two sets are the files that the user has
/// named. Throws `InputError`.
JavaProject plainProjectOf(const AnalysisOptions& options, const std::set<QString>& mutated,
                           const std::set<QString>& tests);

} // namespace duel
