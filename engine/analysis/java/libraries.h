#pragma once

#include "engine/analysis/options.h"

// The parts of a Java project's class path. All paths are absolute.

namespace duel {

/// Those of `--classpath`, where `folder/*` stands for the folder's jars. Throws `InputError` for one that is missing.
QStringList givenLibraries(const AnalysisOptions& options);

/// The jars under `lib` and `libs`.
QStringList librariesKeptIn(const QString& project);

/// JUnit, Hamcrest, AssertJ and Mockito, as they come with the program.
QStringList bundledLibraries();

/// Build tools add JUnit 5's engine and launcher by themselves. This adds them in the project's version if they lie
/// beside its jars; if not, it takes the project's JUnit 5 out, in favour of the bundled one.
QStringList withJupiterRuntime(QStringList libraries);

} // namespace duel
