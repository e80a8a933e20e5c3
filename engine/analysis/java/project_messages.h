#pragma once

#include "engine/analysis/java/suite_setup.h"
#include "engine/jvm/worker.h"

// The messages of the job `run-project` in docs/worker-protocol.md.

namespace duel {

/// Tests of one class.
struct TestBatch {
    SuiteFramework framework = SuiteFramework::JUnit5;
    QString type{};
    QStringList tests{}; ///< Their keys. With none, all tests of the class run.
    qint64 maxSteps = 0; ///< For each test.
    DUEL_JSON(framework, type, tests, maxSteps)
};

/// Why the step guard stopped a test.
enum class GuardStop { Steps, Allocation, Exit };

/// What a test did or, with an empty key, what its class did around the tests.
struct TestRecord {
    int batch = 0;
    QString key{};
    QString name{};
    std::optional<QString> failure{}; ///< A stack trace in a survey, and otherwise a class name. Empty after a `stop`.
    std::optional<GuardStop> stop{};
    bool unrunnable = false; ///< The class has tests, but no engine runs them.
    qint64 steps = 0;
    qint64 bytes = 0;
    std::chrono::nanoseconds nanos{};
    std::vector<int> reached{}; ///< The switches that it passed.
    QStringList touched{};      ///< The shared state that it read or wrote; see test_survey.h.
    QStringList changed{};
    DUEL_JSON(batch, key, name, failure, stop, unrunnable, steps, bytes, nanos, reached, touched, changed)
};

struct ProjectLine {
    QString file{};
    int line = 0;
    DUEL_JSON(file, line)
};

struct ProjectRunOutput {
    /// In a survey, one for each test and class. Otherwise one for the whole run, which names the test that failed.
    std::vector<TestRecord> records{};
    std::vector<int> inInitialisers{}; ///< The switches that were passed while a class was initialised.
    QStringList copied{};              ///< The shared state that an initialiser may have copied.
    std::vector<ProjectLine> lines{};
    std::vector<ProjectLine> coveredLines{};
    bool retire = false;       ///< The JVM must not be used again.
    bool untracked = false;    ///< A class could not be instrumented, so changes to static state may have been missed.
    QStringList javaOptions{}; ///< After an `Export`, the class path or module path of the mutant.
    DUEL_JSON(records, inInitialisers, copied, lines, coveredLines, retire, untracked, javaOptions)
};

/// See `SuiteSetup`.
struct ProjectClassPath {
    QStringList testFolders{};
    QStringList plain{};
    QStringList resources{};
    QStringList libraries{};
    QString javaModule{};
    DUEL_JSON(testFolders, plain, resources, libraries, javaModule)
};

enum class ProjectRunMode {
    Reused,   ///< The tests run in a class loader of the worker's, which instruments them.
    Export,   ///< No test runs. The mutant is written to `target`, as folders for an ordinary JVM.
    Ordinary, ///< The tests run on the JVM's own class path, which holds the mutant. The JVM then ends.
};

struct ProjectRunInput {
    static constexpr WorkerJob job = WorkerJob::RunProject;
    using Output = ProjectRunOutput;

    ProjectRunMode mode = ProjectRunMode::Reused;
    QStringList classes{};  ///< Folders whose classes replace those of the class path.
    bool temporary = false; ///< They are one mutant's own, so their classes are not cached.
    bool fresh = false;     ///< Load the classes anew, even if their static state is unchanged.
    int mutant = -1;        ///< The switch that is on.
    std::vector<TestBatch> batches{};
    qint64 maxBytes = 0;
    qint64 maxInitialiserSteps = 0;
    bool survey = false;   ///< Go on after a failure, and record each test.
    int switches = 0;      ///< How many there are, in a survey.
    bool coverage = false; ///< Count the lines of `classes`, and fill in `copied`.
    ProjectClassPath classPath{};
    TestFilter filter{};
    QString target{};
    DUEL_JSON(mode, classes, temporary, fresh, mutant, batches, maxBytes, maxInitialiserSteps, survey, switches,
              coverage, classPath, filter, target)
};

} // namespace duel
