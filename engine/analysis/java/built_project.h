#pragma once

#include "engine/analysis/builds/build_tool.h"
#include "engine/analysis/java/java_project.h"

namespace duel {

/// The project as its build describes it. See `askBuild`.
JavaProject builtProjectOf(AnalysisRun& run, ScratchCopy& copy, BuildTool& tool, const QString& outputs);

} // namespace duel
