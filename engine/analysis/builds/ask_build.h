#pragma once

#include "engine/analysis/builds/build_answer.h"
#include "engine/analysis/builds/build_tool.h"
#include "engine/analysis/run.h"
#include "engine/analysis/scratch_copy.h"

namespace duel {

/// Has the build compile the project in the copy and describe itself, offline and in the sandbox unless the user lets
/// it fetch. The answer is kept in the data folder, and is used again for as long as only the bodies of Java types
/// change.
///
/// `outputs` gets what the build made and the answer needs, at the paths that it has in the project: generated sources,
/// resources and each `module-info.class`. Throws `MissingDependencies`, and `InputError` if the build fails.
/// The tool changes if its wrapper has downloaded it.
BuildAnswer askBuild(AnalysisRun& run, ScratchCopy& copy, BuildTool& tool, const QString& outputs);

/// The sources among some files that are in another language of the JVM.
QStringList otherLanguagesAmong(const QStringList& files);

} // namespace duel
