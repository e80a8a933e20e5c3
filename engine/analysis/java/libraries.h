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

/// A project's own libraries, and then those of the program that it lacks.
struct CompletedLibraries {
    QStringList jars{};
    bool replacesJupiter = false; ///< The project has the API of JUnit 5, but no engine or launcher beside it.
};

CompletedLibraries completed(const QStringList& own);

} // namespace duel
