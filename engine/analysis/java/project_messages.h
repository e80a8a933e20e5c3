#pragma once

#include "engine/analysis/java/suite_setup.h"
#include "engine/jvm/worker.h"

// The messages of the job `run-project` in docs/worker-protocol.md.

namespace duel {

/// Tests of one class.
struct TestBatch {
    SuiteFramework framework = SuiteFramework::JUnit5;
    QString type{};
    QStringList tests{};                ///< Their keys. With none, all tests of the class run.
    std::vector<qint64> stepsOfTests{}; ///< Their budgets.
    qint64 maxSteps = 0;                ///< The budget of any other test, and of the class.
    DUEL_JSON(framework, type, tests, stepsOfTests, maxSteps)
};

/// Why the step guard stopped a test.
enum class GuardStop { Steps, Allocation, Exit, Time };

/// What a test did or, with an empty key, what its class did around the tests.
struct TestRecord {
    int batch = 0; ///< -1 for changes that were noticed only after the last test.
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

/// What the static initialiser of a class did, without those of other classes that it started.
struct InitialiserRecord {
    QString type{};
    QStringList fields{}; ///< Its own, and a name that the test which starts it touches.
    QStringList touched{};
    std::vector<int> reached{};
    bool isExposed = false; ///< The JDK or a test framework may read its fields, which no survey sees.
    DUEL_JSON(type, fields, touched, reached, isExposed)
};

struct MethodDigest {
    int method = 0; ///< Its id; or 0 for all that the classes declare besides their code and their test methods.
    QString digest{};
    DUEL_JSON(method, digest)
};

struct ProjectRunOutput {
    /// In a survey, one for each test and class. Otherwise those that used shared state, and last the first to fail.
    std::vector<TestRecord> records{};
    std::vector<InitialiserRecord> initialisers{};
    std::vector<int> methods{}; ///< The ids of those of the project that the run, or an earlier initialiser, entered.
    std::vector<ProjectLine> lines{};
    std::vector<ProjectLine> coveredLines{};
    std::chrono::nanoseconds processorTime{};
    bool dropsClasses = false; ///< Those that earlier runs used are gone.
    bool retire = false;       ///< The JVM must not be used again.
    bool untracked = false;    ///< A class could not be instrumented, so changes to static state may have been missed.
    QStringList javaOptions{}; ///< After an `Export`, the class path or module path of the mutant.
    std::vector<MethodDigest> digests{};
    DUEL_JSON(records, initialisers, methods, lines, coveredLines, processorTime, dropsClasses, retire, untracked,
              javaOptions, digests)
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
    Digest,   ///< No test runs. The answer has the `digests` of the plain classes and the tests.
};

struct ProjectRunInput {
    static constexpr WorkerJob job = WorkerJob::RunProject;
    using Output = ProjectRunOutput;

    ProjectRunMode mode = ProjectRunMode::Reused;
    QStringList classes{};  ///< Folders whose classes replace those of the class path.
    bool temporary = false; ///< They are one mutant's own, so their classes are not cached.
    bool fresh = false; ///< Load the classes anew, for this run alone. The options around it and a survey need that.
    bool fixesSwitches = false; ///< Replace the switches by constants, which makes long loops quicker.
    bool filesWereReset = false;
    int mutant = -1; ///< The switch that is on.
    std::vector<TestBatch> batches{};
    qint64 maxBytes = 0;
    qint64 maxInitialiserSteps = 0;
    std::chrono::milliseconds maxMillis{}; ///< For the whole of a `Reused` run; 0 is no limit.
    QStringList sharedState{};             ///< See test_survey.h.
    QStringList watched{}; ///< Outside a survey, `touched` has only these names and those of `sharedState`.
    bool survey = false;   ///< Go on after a failure, and record each test.
    int switches = 0;      ///< How many there are, in a survey.
    bool coverage = false; ///< Count the lines of `classes`, and fill in `initialisers`.
    ProjectClassPath classPath{};
    TestFilter filter{};
    QString target{};
    DUEL_JSON(mode, classes, temporary, fresh, fixesSwitches, filesWereReset, mutant, batches, maxBytes,
              maxInitialiserSteps, maxMillis, sharedState, watched, survey, switches, coverage, classPath, filter,
              target)
};

} // namespace duel
