#pragma once

#include "engine/analysis/java/project_messages.h"

#include <set>

// What the tests do on the unchanged project.
//
// Tests can affect each other only through *shared state*: a static field that some test changes, or one of the
// resources that SharedResources.java, Settings.java and JdkState.java name. Tests that are linked by shared state form
// a *group*, and those that change it are its *writers*. A test gives the same verdict as in the whole suite if the
// writers that come before it in its group have run, in order, and no later one has.

namespace duel {

/// Whether each line is covered, by paths such as `com/example/Shop.java`.
using CoveredLines = std::map<QString, std::map<int, bool>>;

inline const QString sharedFiles = "<files>";
inline const QString nondeterminismMark = "<chance>";
inline const QString classFilesMark = "<class-files>";

/// From here on, the switches slow a test down by more than a new JVM does.
constexpr qint64 stepsOfALongTest = 100'000'000;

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
    bool isWriter = false;
    /// It, or a writer before it, starts an initialiser that reads shared state, and so must start it in each run.
    bool needsNewClasses = false;
    /// The same in a later analysis, if the test and the writers before it have the same names.
    qint64 id = 0;
    bool nondeterministic = false; ///< It uses randomness, the clock or threads.
    /// It runs only in an ordinary JVM, as do all tests of its group: it starts a process or a class loader, which
    /// would see no switch, or the suite passes in no other.
    bool ordinary = false;

    bool isLong() const { return steps > stepsOfALongTest; }
    bool needsLargeJvm() const { return isLong() || bytes > 100'000'000; }
    bool isSlow() const { return needsLargeJvm() || time > std::chrono::seconds(1); }
};

struct SharedStateGroup {
    std::vector<int> tests{};
    std::vector<int> writers{};
    std::set<QString> sharedState{};
};

/// Where the values that a class's initialiser computes may go, also by way of other initialisers.
struct InitialiserReach {
    std::set<QString> fields{};
    std::set<int> tests{};
};

/// Tests are indices of `tests`, which is in the suite's order.
struct TestSurvey {
    std::vector<SurveyedTest> tests{};
    std::vector<SharedStateGroup> groups{};
    std::set<QString> sharedState{};
    std::vector<std::vector<int>> reachers{}; ///< For each switch.
    std::vector<InitialiserReach> initialisers{};
    std::vector<std::vector<int>> initialisersOf{}; ///< For each switch, those that it may affect.
    CoveredLines lines{};
    std::set<int> flaky{};
    qint64 mostSteps = 0;
    qint64 mostBytes = 0;
    bool needsLargeHeap = false;
    bool untracked = false; ///< See `ProjectRunOutput`.
};

/// Identifies a test, or with an empty key its class, across runs of the whole suite.
QString labelOf(const TestRecord& record);

/// Reads a run of the whole suite. `flaky` has labels.
TestSurvey surveyOf(const ProjectRunOutput& output, const std::vector<TestBatch>& batches,
                    const std::set<QString>& flaky, int switches);

} // namespace duel
