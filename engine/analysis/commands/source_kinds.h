#pragma once

#include "engine/analysis/run.h"

namespace duel {

/// By the file's suffix, as the reports name it. `text` if it is not known.
QString languageOfFile(const QString& path);

/// The files to mutate at some paths that a user gave: each file, and from each folder those of a known language,
/// except the files of `--tests` and of the build tool. Throws `InputError` for a path that is not there.
QStringList sourceFilesAt(const AnalysisRun& run, const QStringList& given);

} // namespace duel
