#include "engine/jvm/test_run.h"

#include "engine/java/limits.h"

#include <QElapsedTimer>
#include <QJsonArray>

#include <algorithm>

namespace duel {
namespace {

constexpr qint64 usualStackBytes = 1 << 20;

Run readRun(const QJsonObject& json, std::chrono::milliseconds time) {
    Run run{.end = fromName<RunEnd>(json["end"].toString()).value(),
            .message = json["message"].toString(),
            .line = json["line"].toInt(),
            .output = json["traces"]["output"].toString(),
            .steps = json["steps"].toInteger(),
            .bytes = json["bytes"].toInteger(),
            .time = time,
            .calls = json["calls"].toInt(),
            .state = json["state"].toString(),
            .printed = json["printed"].toString(),
            .opened = json["opened"].toVariant().toStringList(),
            .usedHashOrder = json["usedHashOrder"].toBool(),
            .tests = json["tests"].toInt()};
    for (const QJsonValue each : json["unpassed"].toArray())
        run.unpassed.push_back({each["owner"].toString(), each["method"].toString(), each["skipped"].toBool(),
                                each["message"].toString(), each["line"].toInt()});
    for (const QJsonValue mock : json["mocks"].toArray())
        run.mocks.push_back(
            {mock["type"].toString(), mock["real"].toBool(), mock["possible"].toBool(), mock["line"].toInt()});
    for (const auto& probe : json["probes"].toArray())
        run.probes.push_back(probe.toInt());
    return run;
}

Run runInWorker(Worker& worker, const Classes& program, const TestClass& test, const Budget& budget, bool direct,
                const std::stop_token& stop) {
    QJsonObject classes;
    for (const Classes* part : {&program, &test.classes})
        for (const ClassFile& file : *part)
            classes[file.name] = QLatin1String(file.runnable);
    QJsonArray traced;
    for (const ClassFile& file : program)
        if (budget.traced && file.source == 0)
            traced << file.name;
    QJsonArray open;
    for (const ClassFile& file : test.classes)
        if (test.hasOpenConstants)
            open << file.name;
    const QJsonObject input{{"classes", classes},
                            {"test", test.name},
                            {"junit", test.framework == Framework::JUnit4 ? 4 : 5},
                            {"steps", budget.steps},
                            {"bytes", budget.bytes},
                            {"stackBytes", budget.stackBytes},
                            {"probes", budget.probes},
                            {"traced", traced},
                            {"direct", direct},
                            {"open", open},
                            {"mocks", test.usesMockito},
                            {"allowsUnusedStubs", test.allowsUnusedStubs},
                            {"hashOrder", budget.hashOrder}};

    // The clock and a damaged JVM say nothing sure about the code, so a new JVM has the last word.
    for (const bool last : {false, true}) {
        worker.start(stop);
        QElapsedTimer timer;
        timer.start();
        const std::optional<QJsonObject> output = worker.ask("run", input, budget.time, stop);
        if (!output)
            continue;
        Run run = readRun(*output, std::chrono::milliseconds(timer.elapsed()));
        const bool damaged = (*output)["damaged"].toBool();
        if (damaged || (*output)["traces"]["leftovers"].toBool())
            worker.retire();
        if (!damaged || last)
            return run;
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
