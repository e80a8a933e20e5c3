#pragma once

#include "engine/analysis/java/project_jvm.h"
#include "engine/analysis/java/test_survey.h"
#include "engine/base/error.h"

namespace duel {

/// The tests of the unchanged project fail, or cannot be run. The message names them.
class SuiteFailure : public InputError {
public:
    using InputError::InputError;
};

/// Runs the whole suite, on the plain classes or on the switched ones. Throws `SuiteFailure` if it does not finish.
class Surveyor {
public:
    /// The setup must outlive this.
    Surveyor(const SuiteSetup& setup, const AnalysisOptions& options);

    /// Each survey gets a new JVM. It has no output if that JVM crashes twice.
    using Output = std::optional<ProjectRunOutput>;
    Output runPlain(ProjectJvm& jvm, const std::stop_token& stop);
    Output runSwitched(ProjectJvm& jvm, int switches, const std::stop_token& stop);

    /// Draws the conclusions from one run of each kind. Tests that failed are run again, to see whether they are flaky
    /// or need an ordinary JVM. Throws `SuiteFailure` if a test always fails.
    TestSurvey conclude(ProjectJvm& jvm, const Output& plain, const Output& switched, int switches,
                        const std::stop_token& stop);

private:
    Output run(ProjectJvm& jvm, ProjectRunInput input, const std::stop_token& stop);

    const SuiteSetup& setup_;
    std::vector<TestBatch> batches_;
    std::chrono::seconds limit_;
    std::atomic<bool> needsLargeHeap_ = false;
};

} // namespace duel
