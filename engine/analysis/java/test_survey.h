#pragma once

#include "engine/analysis/java/project_jvm.h"

#include "engine/base/error.h"

#include <set>

// What the tests do on the unchanged project.
//
// Tests can affect each other only through *shared state*: a static field that some test changes, or one of the
// resources that SharedResources.java and JdkState.java name. Tests that are linked by shared state form a *group*,
// which only ever runs as a whole and in the suite's order. Any other test gives the same verdict alone as in the
// suite.

namespace duel {

/// The tests of the unchanged project fail, or cannot be run. The message names them.
class SuiteFailure : public InputError {
public:
    using InputError::InputError;
};

/// Whether each line is covered, by paths such as `com/example/Shop.java`.
using CoveredLines = std::map<QString, std::map<int, bool>>;

struct SurveyedTest {
    SuiteFramework framework = SuiteFramework::JUnit5;
    QString type{}; ///< The class that runs it.
    QString key{};
    QString name{};
    qint64 steps = 0;
    qint64 bytes = 0;
    std::chrono::nanoseconds time{};
    int switches = 0; ///< How many it passes.
    int group = -1;
    bool nondeterministic = false; ///< It uses randomness, the clock or threads.
    /// It runs only in an ordinary JVM, as do all tests of its group: it starts a process or a class loader, which
    /// would see no switch, or the suite passes in no other.
    bool ordinary = false;

    bool isSlow() const { return time > std::chrono::seconds(1); }
};

struct SharedStateGroup {
    std::vector<int> tests{};
    std::set<QString> sharedState{};
};

/// Tests are indices of `tests`, which is in the suite's order.
struct TestSurvey {
    std::vector<SurveyedTest> tests{};
    std::vector<SharedStateGroup> groups{};
    std::set<QString> sharedState{};
    std::vector<std::vector<int>> reachers{}; ///< For each switch.
    std::set<int> inInitialisers{};           ///< The switches that a class's initialiser may depend on.
    CoveredLines lines{};
    std::set<int> flaky{};
    qint64 mostSteps = 0;
    qint64 mostBytes = 0;
};

inline const QString sharedFiles = "<files>";

/// Runs the whole suite, on the plain classes or on the switched ones. Throws `SuiteFailure` if it does not finish.
class Surveyor {
public:
    /// The setup must outlive this.
    Surveyor(const SuiteSetup& setup, const AnalysisOptions& options);

    /// Each survey gets a new JVM. It has no output if that JVM crashes twice.
    using Output = std::optional<ProjectRunOutput>;
    Output runPlain(ProjectJvm& jvm, const std::stop_token& stop) const;
    Output runSwitched(ProjectJvm& jvm, int switches, const std::stop_token& stop) const;

    /// Draws the conclusions from one run of each kind. Tests that failed are run again, to see whether they are flaky
    /// or need an ordinary JVM. Throws `SuiteFailure` if a test always fails.
    TestSurvey conclude(ProjectJvm& jvm, const Output& plain, const Output& switched, int switches,
                        const std::stop_token& stop) const;

private:
    Output run(ProjectJvm& jvm, ProjectRunInput input, const std::stop_token& stop) const;
    TestSurvey surveyOf(const ProjectRunOutput& output, const std::set<QString>& flaky, int switches) const;

    const SuiteSetup& setup_;
    std::vector<TestBatch> batches_;
    std::chrono::seconds limit_;
};

} // namespace duel
