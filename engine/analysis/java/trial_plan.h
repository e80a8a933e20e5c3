#pragma once

#include "engine/analysis/java/test_survey.h"

// Which tests can tell a mutant from the unchanged code, and in which order they run.

namespace duel {

/// A mutant that is ready to run.
struct ReadyMutant {
    int number = -1;            ///< Of its switch, or -1 if it has a folder.
    QString folder{};           ///< Its own classes.
    QString typeName{};         ///< Of the class that it changes.
    std::vector<int> killers{}; ///< Of the mutants just before it, the latest first.
    qint64 id = 0;              ///< See `RememberedRuns`.
};

/// Whether a test needs classes that no earlier run has initialised. `number` is that of the switch that is on, or -1.
bool needsNewClasses(const TestSurvey& survey, int number, int test);

/// Runs of tests, each from the state of a new JVM, that together decide a mutant with a switch. The likeliest killers
/// come first, and slow tests last. They leave out flaky tests and those that need an ordinary JVM.
std::vector<std::vector<int>> planTrials(const TestSurvey& survey, const ReadyMutant& mutant,
                                         const std::set<int>& flaky);

/// The tests of a run that are `wanted`, with the writers that they need.
std::vector<int> partOfRun(const TestSurvey& survey, const std::vector<int>& run,
                           const std::function<bool(int test)>& wanted);

} // namespace duel
