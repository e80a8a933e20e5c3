#include "engine/analysis/java/trial_runner.h"

#include "engine/base/log.h"
#include "engine/java/limits.h"

#include <algorithm>

namespace duel {
namespace {

constexpr qint64 spareBytes = 64 << 20;
/// For time and allocated bytes, which depend on the machine and the JIT.
constexpr int looseFactor = 10;

bool isTimeLimit(const TestRecord& record) {
    return record.stop == GuardStop::Time || record.failure == "org.junit.runners.model.TestTimedOutException" ||
           record.failure == "java.util.concurrent.TimeoutException" ||
           record.failure->endsWith(".ThreadTimeoutException");
}

} // namespace

TrialRunner::TrialRunner(ProjectJvm& jvm, const SuiteSetup& setup, const TestSurvey& survey,
                         std::optional<std::chrono::seconds> timeout)
    : jvm_(jvm), setup_(setup), survey_(survey), timeout_(timeout) {}

TrialEnd TrialRunner::run(const ReadyMutant& mutant, const std::vector<int>& tests, const std::stop_token& stop) {
    std::vector<std::vector<int>> batches;
    ProjectRunInput input = inputFor(mutant, tests, batches);
    const bool ordinary = input.mode == ProjectRunMode::Ordinary;
    const bool large = survey_.needsLargeHeap ||
                       std::ranges::any_of(tests, [&](int test) { return survey_.tests[test].needsLargeJvm(); });
    input.maxMillis = limitFor(tests, ordinary);
    const auto start = std::chrono::steady_clock::now();
    ProjectJvm::Reply reply = jvm_.run(input, large ? JvmSize::Large : JvmSize::Quick,
                                       input.maxMillis + (ordinary ? std::chrono::seconds(0) : minTime), stop);
    const std::chrono::nanoseconds time = std::chrono::steady_clock::now() - start;

    TrialEnd ending{.kind = reply.kind, .methods = std::move(reply.output.methods)};
    if (!ending.answered() || reply.output.retire || reply.output.dropsClasses)
        ++generation_;
    for (const TestRecord& record : reply.output.records) {
        std::vector<int> concerned = record.batch < 0 ? tests : batches.at(record.batch);
        if (const auto named =
                std::ranges::find(concerned, record.key, [&](int test) { return survey_.tests[test].key; });
            named != concerned.end())
            concerned = {*named};
        if (!isAsSurveyed(record, concerned) && !std::exchange(ending.departsFromSurvey, true))
            qCDebug(logAnalysis) << survey_.tests[concerned.front()].name << "touches" << record.touched
                                 << "and changes" << record.changed;
        if (record.failure) {
            ending.failed = concerned.front();
            ending.stop =
                record.failure == "java.lang.OutOfMemoryError" && !ordinary ? GuardStop::Allocation : record.stop;
            ending.late = isTimeLimit(record) && reply.output.processorTime < time * 4 / 5;
        }
    }
    ending.departsFromSurvey |= reply.leftFiles && !ending.failed && !isAsSurveyed({.changed = {sharedFiles}}, tests);
    qCDebug(logAnalysis) << "mutant" << mutant.number << "ran" << tests.size() << "tests in" << time.count() / 1000
                         << "us:"
                         << (!ending.answered() ? "unanswered"
                             : ending.stop      ? "stopped"
                             : ending.failed    ? "failed"
                                                : "passed")
                         << (input.fresh ? "with new classes" : "")
                         << (ending.departsFromSurvey ? "unlike the survey" : "");
    return ending;
}

ProjectRunInput TrialRunner::inputFor(const ReadyMutant& mutant, const std::vector<int>& tests,
                                      std::vector<std::vector<int>>& batches) const {
    const bool own = !mutant.folder.isEmpty();
    ProjectRunInput input{.classes = own ? QStringList{mutant.folder} : setup_.switched,
                          .temporary = own,
                          .fresh = own,
                          .mutant = mutant.number,
                          .maxInitialiserSteps = minSteps + budgetFactor * survey_.mostSteps,
                          .sharedState = {survey_.sharedState.begin(), survey_.sharedState.end()}};
    qint64 bytes = 0;
    for (const int index : tests) {
        const SurveyedTest& test = survey_.tests[index];
        // JUnit has its own order within a class, so a batch ends where the wanted order departs from the suite's.
        if (batches.empty() || batches.back().back() >= index || input.batches.back().type != test.type ||
            input.batches.back().framework != test.framework) {
            batches.emplace_back();
            input.batches.push_back({test.framework, test.type});
        }
        batches.back().push_back(index);
        TestBatch& batch = input.batches.back();
        batch.tests << test.key;
        batch.maxSteps =
            std::max(batch.maxSteps, batch.stepsOfTests.emplace_back(minSteps + budgetFactor * test.steps));
        bytes = std::max(bytes, test.bytes);
        input.mode = test.ordinary ? ProjectRunMode::Ordinary : input.mode;
        input.fixesSwitches |= test.isLong();
        input.fresh |= test.isLong() || needsNewClasses(survey_, mutant.number, index);
    }
    // Any test may be the first to load a library.
    input.maxBytes = spareBytes + survey_.mostBytes + looseFactor * bytes;
    // Classes that were initialised without the mutant hold wrong values in these.
    for (const int each : mutant.number < 0 || input.fresh ? std::vector<int>() : survey_.initialisersOf[mutant.number])
        for (const QString& field : survey_.initialisers[each].fields)
            input.watched << field;
    return input;
}

std::chrono::milliseconds TrialRunner::limitFor(const std::vector<int>& tests, bool ordinary) const {
    // A new JVM has yet to load the test framework.
    std::chrono::nanoseconds time = std::chrono::milliseconds(ordinary ? 500 : 0);
    for (const int test : tests)
        time += survey_.tests[test].time;
    // The longer tests take, the less their time varies.
    const std::chrono::nanoseconds usual =
        minTime + std::min(looseFactor * time, 2 * time + std::chrono::seconds(looseFactor));
    return std::chrono::ceil<std::chrono::milliseconds>(timeout_ ? *timeout_ + time : usual);
}

/// Whether one of the tests touches and changes all that a record names on the unchanged code too.
bool TrialRunner::isAsSurveyed(const TestRecord& record, const std::vector<int>& tests) const {
    const auto isUsedBy = [&](const QString& name, bool asWriter) {
        return std::ranges::any_of(tests, [&](int index) {
            const SurveyedTest& test = survey_.tests[index];
            return test.group >= 0 && (test.isWriter || !asWriter) &&
                   survey_.groups[test.group].sharedState.contains(name);
        });
    };
    return std::ranges::all_of(record.touched, [&](const QString& name) { return isUsedBy(name, false); }) &&
           std::ranges::all_of(record.changed, [&](const QString& name) { return isUsedBy(name, true); });
}

} // namespace duel
