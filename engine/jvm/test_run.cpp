#include "engine/jvm/test_run.h"

#include "engine/java/limits.h"

#include <algorithm>

namespace duel {
namespace {

constexpr qint64 usualStackBytes = 1 << 20;

struct RunOutput {
    Run run{};
    bool damaged = false; ///< An earlier run has made a class of a library unusable, so this one proves nothing.
    bool retire = false;  ///< The run has left something in the JVM that could change a later verdict.
    DUEL_JSON(run, damaged, retire)
};

struct RunInput {
    static constexpr WorkerJob job = WorkerJob::Run;
    using Output = RunOutput;

    ClassBytes classes{};
    QString test{};
    Framework framework = Framework::JUnit5;
    qint64 steps = 0;
    qint64 bytes = 0;
    qint64 stackBytes = 0;
    int probes = 0;
    int hashOrder = 0;
    bool direct = false; ///< See `callTest`.
    bool mocks = false;
    bool allowsUnusedStubs = false;
    QStringList leftOut{};
    QStringList traced{}; ///< The classes whose state is hashed.
    QStringList open{};   ///< The classes that get the program's constants as they are loaded.
    DUEL_JSON(classes, test, framework, steps, bytes, stackBytes, probes, hashOrder, direct, mocks, allowsUnusedStubs,
              leftOut, traced, open)
};

Run runInWorker(Worker& worker, const Classes& program, const TestClass& test, const Budget& budget, bool direct,
                const std::stop_token& stop) {
    RunInput input{.test = test.name,
                   .framework = test.framework,
                   .steps = budget.steps,
                   .bytes = budget.bytes,
                   .stackBytes = budget.stackBytes,
                   .probes = budget.probes,
                   .hashOrder = budget.hashOrder,
                   .direct = direct,
                   .mocks = test.usesMockito,
                   .allowsUnusedStubs = test.allowsUnusedStubs,
                   .leftOut = test.leftOut};
    for (const ClassFile& file : program) {
        input.classes[file.name] = file.runnable;
        if (budget.traced && file.source == 0)
            input.traced << file.name;
    }
    for (const ClassFile& file : test.classes) {
        input.classes[file.name] = file.runnable;
        if (test.hasOpenConstants)
            input.open << file.name;
    }

    // A timeout or a damaged JVM may not be the code's fault, so the run is repeated once in a new JVM.
    for (const bool last : {false, true}) {
        std::optional<RunOutput> output = worker.ask(input, budget.time, stop);
        if (output && (output->damaged || output->retire))
            worker.retire();
        if (output && (!output->damaged || last))
            return std::move(output->run);
    }
    return {.end = RunEnd::OutOfTime};
}

} // namespace

Budget Budget::onClass(int probes) {
    return {maxStepsOnClass, maxBytesOnClass, timeOnClass, usualStackBytes, probes};
}

Budget Budget::onMutant(const Run& onClass) {
    // Frames shrink when the JIT compiles them. With more stack, what fitted on the class fits on a mutant that
    // recurses no deeper, whatever has been compiled.
    constexpr int stackFactor = 8;
    return {.steps = std::max(minSteps, budgetFactor * onClass.steps),
            .bytes = std::max(minBytes, budgetFactor * onClass.bytes),
            .time = std::clamp<std::chrono::milliseconds>(budgetFactor * onClass.time, minTime, maxTime),
            .stackBytes = stackFactor * usualStackBytes,
            .confirmingSteps = std::max(minConfirmingSteps, confirmingFactor * onClass.steps)};
}

Budget Budget::toConfirm() const {
    Budget smaller = *this;
    smaller.steps = confirmingSteps;
    return smaller;
}

Run runTest(Worker& worker, const Classes& program, const TestClass& test, const Budget& budget,
            const std::stop_token& stop) {
    return runInWorker(worker, program, test, budget, false, stop);
}

Run callTest(Worker& worker, const Classes& program, const TestClass& test, const Budget& budget,
             const std::stop_token& stop) {
    return runInWorker(worker, program, test, budget, true, stop);
}

} // namespace duel
