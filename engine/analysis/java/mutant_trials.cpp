#include "engine/analysis/java/mutant_trials.h"

#include "engine/base/tr.h"
#include "engine/java/limits.h"

#include <algorithm>
#include <numeric>

namespace duel {
namespace {

constexpr qint64 spareBytes = 64 << 20;
/// For time and allocated bytes, which depend on the machine and the JIT.
constexpr int looseFactor = 10;

/// The tests up to and with one of them.
std::vector<int> upTo(std::vector<int> tests, int last) {
    tests.erase(std::ranges::find(tests, last) + 1, tests.end());
    return tests;
}

} // namespace

bool UnreliableTests::isFlaky(int test) const {
    const std::scoped_lock lock(mutex_);
    return flaky_.contains(test);
}

void UnreliableTests::markFlaky(int test) {
    const std::scoped_lock lock(mutex_);
    flaky_.insert(test);
}

std::set<int> UnreliableTests::flaky() const {
    const std::scoped_lock lock(mutex_);
    return flaky_;
}

bool UnreliableTests::needsSuite(int test) const {
    const std::scoped_lock lock(mutex_);
    return needSuite_.contains(test);
}

void UnreliableTests::markNeedsSuite(int test) {
    const std::scoped_lock lock(mutex_);
    needSuite_.insert(test);
}

MutantResult MutantTrials::TrialEnd::kill() const {
    if (stop == GuardStop::Steps || stop == GuardStop::Allocation)
        return {MutantStatus::Timeout, {}, {}, failed};
    return {MutantStatus::Killed, stop == GuardStop::Exit ? Tr::tr("It calls System.exit.") : QString(), {}, failed};
}

MutantTrials::MutantTrials(ProjectJvm& jvm, const SuiteSetup& setup, const TestSurvey& survey,
                           UnreliableTests& unreliable, std::optional<std::chrono::seconds> timeout)
    : jvm_(jvm), setup_(setup), survey_(survey), unreliable_(unreliable), timeout_(timeout) {}

MutantResult MutantTrials::judge(const ReadyMutant& mutant, const std::stop_token& stop) {
    const MutantResult result = judgeInReusedJvm(mutant, stop);
    // No survey shows what these tests reach.
    const std::vector<int> ordinary = withoutFlaky(testsWhere(true));
    return isSurvivor(result.status) && !ordinary.empty() ? judgeBy(ordinary, mutant, 0, false, stop) : result;
}

std::vector<int> MutantTrials::testsWhere(bool ordinary) const {
    std::vector<int> tests;
    for (int test = 0; test < std::ssize(survey_.tests); ++test)
        if (survey_.tests[test].ordinary == ordinary)
            tests.push_back(test);
    return tests;
}

MutantResult MutantTrials::judgeInReusedJvm(const ReadyMutant& mutant, const std::stop_token& stop) {
    if (mutant.number < 0)
        return judgeByAll(mutant, 0, false, stop);
    std::vector<int> alone;
    std::set<int> groups;
    std::vector<int> reachers = withoutFlaky(survey_.reachers.at(mutant.number));
    std::erase_if(reachers, [&](int test) { return survey_.tests[test].ordinary; });
    for (const int test : reachers)
        if (survey_.tests[test].group < 0)
            alone.push_back(test);
        else
            groups.insert(survey_.tests[test].group);
    const auto slow =
        std::stable_partition(alone.begin(), alone.end(), [&](int test) { return !survey_.tests[test].isSlow(); });
    std::vector<std::vector<int>> selections{likeliestFirst({alone.begin(), slow}, mutant)};
    for (const int group : groups)
        selections.push_back(withoutFlaky(survey_.groups[group].tests));
    selections.push_back(likeliestFirst({slow, alone.end()}, mutant));

    for (const std::vector<int>& tests : selections) {
        if (tests.empty())
            continue;
        const TrialEnd ending = run(mutant, tests, stop);
        if (!ending.answered() || ending.usedOthersState || (ending.failed && unreliable_.needsSuite(*ending.failed)))
            return judgeByAll(mutant, ending.answered() ? 0 : 1, false, stop);
        if (!ending.failed)
            continue;
        const int killer = *ending.failed;
        const bool inGroup = survey_.tests[killer].group >= 0;
        const std::vector<int> needed = inGroup ? upTo(tests, killer) : std::vector{killer};
        // The tests before it ran out of the suite's order, and may have left state that is not tracked.
        const bool mayBeOrder = !inGroup && killer != tests.front();
        if ((mayBeOrder || mayBeChance(ending)) && run(mutant, needed, stop).failed != killer)
            return judgeByAll(mutant, 0, false, stop);
        return passesUnchanged(needed, stop) ? ending.kill() : judgeByAll(mutant, 0, true, stop);
    }
    // A value that an initialiser has computed also reaches tests that never pass the switch.
    if (survey_.inInitialisers.contains(mutant.number))
        return judgeByAll(mutant, 0, false, stop);
    return {alone.empty() && groups.empty() ? MutantStatus::NoCoverage : MutantStatus::Survived};
}

bool MutantTrials::mayBeChance(const TrialEnd& ending) const {
    return ending.late || survey_.tests[ending.failed.value()].nondeterministic;
}

/// A failure that the unchanged code shows too is no kill. It may come from what an earlier mutant did to the JVM.
bool MutantTrials::passesUnchanged(const std::vector<int>& needed, const std::stop_token& stop) {
    const int killer = needed.back();
    const bool inGroup = survey_.tests[killer].group >= 0;
    if (confirmed_.contains(killer))
        return true;
    if (run({}, needed, stop).passed()) {
        if (inGroup)
            confirmed_.insert(killer);
        return true;
    }
    jvm_.retire();
    detectFlakyTests(needed, stop);
    return false;
}

MutantResult MutantTrials::judgeByAll(const ReadyMutant& mutant, int unanswered, bool inNewJvms,
                                      const std::stop_token& stop) {
    return judgeBy(testsWhere(false), mutant, unanswered, inNewJvms, stop);
}

/// `unanswered` counts the runs that gave no answer. If `inNewJvms`, each run gets a JVM of its own.
MutantResult MutantTrials::judgeBy(std::vector<int> candidates, const ReadyMutant& mutant, int unanswered,
                                   bool inNewJvms, const std::stop_token& stop) {
    constexpr int attempts = 6;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        const std::vector<int> tests = withoutFlaky(candidates);
        if (tests.empty())
            return {MutantStatus::Survived};
        if (inNewJvms)
            jvm_.retire();
        const TrialEnd ending = run(mutant, tests, stop);
        if (ending.passed())
            return {MutantStatus::Survived};
        if (!ending.answered()) {
            if (++unanswered < 2)
                continue;
            if (ending.kind != ProjectJvm::Reply::Kind::TimedOut)
                return {MutantStatus::RuntimeError, Tr::tr("The JVM crashed.")};
            // The machine may have become busy since the limit was taken.
            if (run({}, tests, stop).answered())
                return {MutantStatus::Timeout};
            return {MutantStatus::RuntimeError, Tr::tr("The tests now time out on the unchanged code too.")};
        }
        if (attempt + 1 < attempts && mayBeChance(ending) && run(mutant, upTo(tests, *ending.failed), stop).passed())
            continue;
        const bool ordinary = survey_.tests[*ending.failed].ordinary;
        if (ordinary && confirmed_.contains(*ending.failed))
            return ending.kill();
        if (inNewJvms)
            jvm_.retire();
        const TrialEnd unchanged = run({}, upTo(tests, *ending.failed), stop);
        if (unchanged.passed()) {
            if (ordinary)
                confirmed_.insert(*ending.failed);
            return ending.kill();
        }
        if (inNewJvms && unchanged.failed)
            unreliable_.markFlaky(*unchanged.failed);
        // The tests may need state that those of the reused JVM leave.
        if (ordinary) {
            candidates.resize(survey_.tests.size());
            std::iota(candidates.begin(), candidates.end(), 0);
        }
        inNewJvms = true;
    }
    return {MutantStatus::RuntimeError, Tr::tr("The tests keep failing on the unchanged code too.")};
}

void MutantTrials::detectFlakyTests(const std::vector<int>& tests, const std::stop_token& stop) {
    constexpr int runs = 20;
    constexpr int leastRuns = 2;
    const auto enough = std::chrono::steady_clock::now() + std::chrono::seconds(3);
    std::map<int, std::vector<int>> failures;
    int done = 0;
    for (; done < runs && (done < leastRuns || std::chrono::steady_clock::now() < enough); ++done)
        for (std::vector<int> left = withoutFlaky(tests); !left.empty();) {
            const TrialEnd ending = run({}, left, stop);
            if (!ending.failed)
                break;
            failures[*ending.failed].push_back(done);
            std::erase(left, *ending.failed);
        }
    for (const auto& [test, failedRuns] : failures) {
        // A test that never passes again has not failed by chance, but through state that a run has left in the JVM.
        const bool forGood = failedRuns.front() + std::ssize(failedRuns) == done;
        const int mayPassFirst = survey_.tests[test].nondeterministic ? 0 : done / 2;
        forGood&& failedRuns.front() <= mayPassFirst ? unreliable_.markNeedsSuite(test) : unreliable_.markFlaky(test);
    }
}

std::vector<int> MutantTrials::withoutFlaky(std::vector<int> tests) const {
    const std::set<int> flaky = unreliable_.flaky();
    std::erase_if(tests, [&](int test) { return flaky.contains(test); });
    return tests;
}

/// First the tests that killed a neighbouring mutant, then the class's own, and among equals those that pass the fewest
/// switches.
std::vector<int> MutantTrials::likeliestFirst(std::vector<int> tests, const ReadyMutant& mutant) const {
    // JUnit takes time to start a class, so after the first few, the tests of one class stay together.
    constexpr std::ptrdiff_t singled = 2;
    std::vector<std::tuple<std::ptrdiff_t, bool, int, int>> ranks;
    ranks.reserve(tests.size());
    for (const int test : tests)
        ranks.emplace_back(std::ranges::find(mutant.killers, test) - mutant.killers.begin(),
                           !survey_.tests[test].type.contains(mutant.typeName), survey_.tests[test].switches, test);
    std::ranges::sort(ranks);
    std::ranges::transform(ranks, tests.begin(), [](const auto& rank) { return std::get<3>(rank); });
    const auto rest = tests.begin() + std::min(singled, std::ssize(tests));
    std::map<QString, std::size_t> firstOfType;
    std::for_each(rest, tests.end(),
                  [&](int test) { firstOfType.emplace(survey_.tests[test].type, firstOfType.size()); });
    std::ranges::sort(rest, tests.end(), {},
                      [&](int test) { return std::pair(firstOfType[survey_.tests[test].type], test); });
    return tests;
}

MutantTrials::TrialEnd MutantTrials::run(const ReadyMutant& mutant, const std::vector<int>& tests,
                                         const std::stop_token& stop) {
    const bool own = !mutant.folder.isEmpty();
    const bool ordinary = std::ranges::any_of(tests, [&](int test) { return survey_.tests[test].ordinary; });
    ProjectRunInput input{.mode = ordinary ? ProjectRunMode::Ordinary : ProjectRunMode::Reused,
                          .classes = own ? QStringList{mutant.folder} : setup_.switched,
                          .temporary = own,
                          .fresh = own || survey_.inInitialisers.contains(mutant.number),
                          .mutant = mutant.number,
                          .maxInitialiserSteps = minSteps + budgetFactor * survey_.mostSteps};
    std::vector<std::vector<int>> batches;
    qint64 bytes = 0;
    std::chrono::nanoseconds time{};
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
        batch.maxSteps = std::max(batch.maxSteps, minSteps + budgetFactor * test.steps);
        bytes = std::max(bytes, test.bytes);
        time += test.time;
    }
    // A new JVM has yet to load the test framework.
    if (ordinary)
        time += std::chrono::milliseconds(500);
    // Any test may be the first to load a library.
    input.maxBytes = spareBytes + survey_.mostBytes + looseFactor * bytes;
    const ProjectJvm::Reply reply = jvm_.run(
        std::move(input),
        std::chrono::ceil<std::chrono::milliseconds>(timeout_ ? *timeout_ + time : minTime + looseFactor * time), stop);

    TrialEnd ending{reply.kind};
    const TestRecord record = ending.answered() ? reply.output.records.at(0) : TestRecord();
    if (record.failure) {
        const std::vector<int>& batch = batches.at(record.batch);
        const auto named = std::ranges::find(batch, record.key, [&](int test) { return survey_.tests[test].key; });
        ending.failed = named == batch.end() ? batch.front() : *named;
        ending.stop = record.stop;
        ending.late = *record.failure == "org.junit.runners.model.TestTimedOutException" ||
                      *record.failure == "java.util.concurrent.TimeoutException" ||
                      record.failure->endsWith(".ThreadTimeoutException");
    }
    const int group = tests.empty() ? -1 : survey_.tests[tests.front()].group;
    const auto isOwn = [&](const QString& name) {
        return group >= 0 && survey_.groups[group].sharedState.contains(name);
    };
    QStringList used = record.touched;
    used.removeIf([&](const QString& name) { return !survey_.sharedState.contains(name); });
    used << record.changed;
    if (reply.leftFiles && !ending.failed)
        used << sharedFiles;
    ending.usedOthersState = !std::ranges::all_of(used, isOwn);
    return ending;
}

} // namespace duel
