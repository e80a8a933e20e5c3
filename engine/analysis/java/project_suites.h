#pragma once

#include "engine/analysis/java/project_build.h"
#include "engine/analysis/java/suite_run.h"

#include <deque>

namespace duel {

/// The suites of a project, each with its own JVMs. A mutant meets those that can see it, until one kills it.
class ProjectSuites {
public:
    /// All of these must outlive it, and the tests must be compiled.
    ProjectSuites(AnalysisRun& run, const JavaProject& project, const ClassFolders& folders);

    SuiteRun& operator[](int index) { return suites_.at(index); }
    int count() const { return static_cast<int>(suites_.size()); }

    /// Puts the tests and the coverage of the surveyed suites into the report. Throws `InputError` if no test is of
    /// use.
    void publish();
    /// Records a result for each mutant.
    void judge(const std::vector<JavaMutant>& mutants, const SuiteRun::Prepare& prepare, const SuiteRun::Idle& idle);

private:
    void record(const JavaMutant& mutant, MutantResult result);

    AnalysisRun& run_;
    const JavaProject& project_;
    std::deque<SuiteRun> suites_;
};

} // namespace duel
