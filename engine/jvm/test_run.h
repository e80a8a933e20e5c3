#pragma once

#include "engine/jvm/compiler.h"

namespace duel {

enum class Framework { JUnit4, JUnit5 };

struct TestClass {
    QString name{}; ///< The binary name.
    Framework framework = Framework::JUnit5;
    Classes classes{};
    bool usesMockito = false;
    /// It was compiled with the program's constants hidden, and gets the values of the program that it runs on.
    bool hasOpenConstants = false;
    /// Mockito's runner for JUnit 4 may report stubs that no method used, without failing the run.
    bool allowsUnusedStubs = false;
    QStringList leftOut{}; ///< The keys of the tests and cases that are not run. See `UnpassedTest`.
};

/// `OverBudget`: it was stopped by steps or bytes. `OutOfTime`: by the clock, twice, each time in another JVM.
enum class RunEnd { Passed, Failed, Skipped, NoTest, Exited, OutOfMemory, OverBudget, OutOfTime };

/// A mock of a type of the class, a helper or the test, or a type that Mockito asked about and cannot mock.
struct MockUse {
    QString type{};
    bool real = false;    ///< It runs the type's own methods.
    bool possible = true; ///< The type is not private, an enum, sealed, or a final one of the JDK.
    int line = 0;
    DUEL_JSON(type, real, possible, line)
};

/// A test method or one of its cases, or with no method a class, that failed or was skipped.
struct UnpassedTest {
    QString owner{}; ///< The binary name.
    QString method{};
    QString key{};       ///< Identifies it among the tests of one `TestClass`.
    QString methodKey{}; ///< The same for the method with all its cases.
    QString caseName{};  ///< Of a row, a repetition or a dynamic test, as JUnit shows it.
    bool skipped = false;
    QString message{};
    int line = 0; ///< In the owner's file, or 0.
    DUEL_JSON(owner, method, key, methodKey, caseName, skipped, message, line)
};

/// A test method that JUnit ran, with all its cases.
struct FinishedTest {
    QString key{};
    QString name{};
    QStringList opened{}; ///< Its part of `Run::opened`.
    DUEL_JSON(key, name, opened)
};

struct Run {
    RunEnd end = RunEnd::Passed;
    QString message{}; ///< What was thrown, and its causes.
    int line = 0;      ///< The test's line at which it was thrown, or 0.
    QString output{};  ///< The start of what was printed.
    qint64 steps = 0;
    qint64 bytes = 0;
    std::chrono::milliseconds time{};
    std::vector<MockUse> mocks{};
    int calls = 0;              ///< Into a probed class.
    std::vector<int> probes{};  ///< Those reached, ascending.
    QString state{};            ///< A hash of the states in which the methods of the class ended.
    QString printed{};          ///< A hash of what the class printed, wherever that went.
    QStringList opened{};       ///< The private members that a library opened by reflection, as `Type#member`.
    bool usedHashOrder = false; ///< It asked for an identity hash, or went through a `Set.of` or `Map.of`.
    int tests = 0;              ///< How many JUnit started.
    std::vector<UnpassedTest> unpassed{}; ///< In a run that was stopped, the last is the one that was running.
    std::vector<FinishedTest> finished{}; ///< Only in a run with probes.
    DUEL_JSON(end, message, line, output, steps, bytes, time, mocks, calls, probes, state, printed, opened,
              usedHashOrder, tests, unpassed, finished)
};

struct Budget {
    qint64 steps = 0;
    qint64 bytes = 0;
    std::chrono::milliseconds time{};
    qint64 stackBytes = 0;
    int probes = 0;      ///< How many the class has.
    bool traced = false; ///< Fill in `Run::state` and `Run::printed`.
    /// Of the collections whose order Java leaves to chance: 0 is the usual order, 1 its reverse, and others are mixed.
    int hashOrder = 0;
    qint64 confirmingSteps = 0;

    static Budget onClass(int probes = 0);
    static Budget onMutant(const Run& onClass);
    /// For the runs that confirm that a mutant never ends.
    Budget toConfirm() const;
};

/// Runs a test once on a class and its helpers, all freshly loaded.
Run runTest(Worker& worker, const Classes& program, const TestClass& test, const Budget& budget,
            const std::stop_token& stop);

/// As `runTest`, but where JUnit would only call the test methods, they are called without it, which is much quicker.
/// Then it ends at the first failure, and `Run::unpassed` stays empty. It is for tests that JUnit has run before.
Run callTest(Worker& worker, const Classes& program, const TestClass& test, const Budget& budget,
             const std::stop_token& stop);

} // namespace duel
