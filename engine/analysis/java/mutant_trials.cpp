#include "engine/analysis/java/mutant_trials.h"

#include "engine/base/tr.h"

#include <algorithm>
#include <numeric>

namespace duel {
namespace {

constexpr std::chrono::seconds timeForFlakyTests{3};

MutantResult killBy(int test, std::optional<GuardStop> stop) {
    if (stop && stop != GuardStop::Exit)
        return {MutantStatus::Timeout, {}, {}, test};
    return {MutantStatus::Killed, stop ? Tr::tr("It calls System.exit.") : QString(), {}, test};
}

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

bool UnreliableTests::claimCheck(int test) {
    const std::scoped_lock lock(mutex_);
    return checked_.insert(test).second;
}

MutantTrials::MutantTrials(const TrialRunner& runner, const TestSurvey& survey, UnreliableTests& unreliable,
                           RememberedRuns& remembered)
    : runner_(runner), survey_(survey), unreliable_(unreliable), remembered_(remembered) {}

void MutantTrials::checkQuickestTests(const std::stop_token& stop) {
    constexpr std::chrono::milliseconds quick{100};
    constexpr std::chrono::milliseconds moment{300};
    const std::vector<int> tests = partOfRun(survey_, testsWhere(false), [&](int test) {
        return survey_.tests[test].nondeterministic && survey_.tests[test].time < quick;
    });
    if (!tests.empty() && std::ranges::none_of(tests, [&](int test) { return survey_.tests[test].isSlow(); }) &&
        detectFlakyTests(tests, moment, stop))
        for (const int test : tests)
            unreliable_.claimCheck(test);
}

MutantResult MutantTrials::judge(const ReadyMutant& mutant, const std::stop_token& stop) {
    const MutantResult result =
        mutant.number < 0 ? judgeByAll(mutant, 0, false, stop) : judgeBySwitch(mutant, false, stop);
    // No survey shows what these tests reach.
    const std::vector<int> ordinary = withoutFlaky(testsWhere(true));
    return isSurvivor(result.status) && !ordinary.empty() ? judgeBy(ordinary, mutant, 0, false, stop) : result;
}

MutantResult MutantTrials::judgeQuickly(const ReadyMutant& mutant, const std::stop_token& stop) {
    const MutantResult result = judgeBySwitch(mutant, true, stop);
    return isSurvivor(result.status) && !testsWhere(true).empty() ? MutantResult{MutantStatus::Pending} : result;
}

std::set<int> MutantTrials::confirmKills(const std::stop_token& stop) {
    std::set<int> doubtful;
    for (auto& [needed, kills] : std::exchange(unconfirmed_, {})) {
        const int generation = runner_.generation();
        const bool passes = kills.back().generation == generation && passesUnchanged(needed, false, stop);
        for (UnconfirmedKill& kill : kills)
            if (passes && kill.generation == generation)
                remembered_.add(kill.id, std::move(kill.run));
            else
                doubtful.insert(kill.number);
    }
    return doubtful;
}

std::vector<int> MutantTrials::testsWhere(bool ordinary) const {
    std::vector<int> tests;
    for (int test = 0; test < std::ssize(survey_.tests); ++test)
        if (survey_.tests[test].ordinary == ordinary)
            tests.push_back(test);
    return tests;
}

MutantResult MutantTrials::judgeBySwitch(const ReadyMutant& mutant, bool quickly, const std::stop_token& stop) {
    std::set<qint64> passed;
    std::map<qint64, std::optional<GuardStop>> killers;
    for (const RememberedRun& run : remembered_.of(mutant.id)) {
        passed.insert(run.passed.begin(), run.passed.end());
        killers[run.killer] = run.stop;
    }
    const std::vector<std::vector<int>> runs = planTrials(survey_, mutant, unreliable_.flaky());
    for (const std::vector<int>& run : runs) {
        if (quickly && std::ranges::any_of(run, [&](int test) { return survey_.tests[test].isSlow(); }))
            return {MutantStatus::Pending};
        const auto killer =
            std::ranges::find_if(run, [&](int test) { return killers.contains(survey_.tests[test].id); });
        const std::vector<int> unknown = partOfRun(survey_, {run.begin(), killer},
                                                   [&](int test) { return !passed.contains(survey_.tests[test].id); });
        if (const std::optional<MutantResult> result =
                unknown.empty() ? std::nullopt : judgeByRun(mutant, unknown, quickly, stop))
            return *result;
        if (killer != run.end())
            return killBy(*killer, killers[survey_.tests[*killer].id]);
    }
    return {runs.empty() ? MutantStatus::NoCoverage : MutantStatus::Survived};
}

std::optional<MutantResult> MutantTrials::judgeByRun(const ReadyMutant& mutant, const std::vector<int>& tests,
                                                     bool quickly, const std::stop_token& stop) {
    const int generation = runner_.generation();
    const TrialEnd ending = runner_.run(mutant, tests, stop);
    if (!ending.answered() || ending.departsFromSurvey || (ending.failed && unreliable_.needsSuite(*ending.failed)))
        return judgeByAll(mutant, ending.answered() ? 0 : 1, false, stop);
    if (!ending.failed) {
        remembered_.add(mutant.id, toRemember(tests, ending));
        return std::nullopt;
    }
    const int killer = *ending.failed;
    const std::vector<int> needed = partOfRun(survey_, tests, [&](int test) { return test == killer; });
    if (isFlaky(needed, stop))
        return judgeBySwitch(mutant, quickly, stop);
    // The tests before it ran out of the suite's order, and may have left state that is not tracked.
    const bool mayBeOrder = needed != upTo(tests, killer);
    if ((mayBeOrder || mayBeChance(ending)) && runner_.run(mutant, needed, stop).failed != killer)
        return judgeByAll(mutant, 0, false, stop);
    if (quickly && !ending.late && generation == runner_.generation() && !confirmed_.contains(killer))
        unconfirmed_[needed].push_back({mutant.number, mutant.id, toRemember(tests, ending), generation});
    else if (passesUnchanged(needed, ending.late, stop))
        remembered_.add(mutant.id, toRemember(tests, ending));
    else
        return judgeByAll(mutant, 0, true, stop);
    return killBy(killer, ending.stop);
}

RememberedRun MutantTrials::toRemember(const std::vector<int>& tests, TrialEnd ending) const {
    RememberedRun run{{}, ending.failed ? survey_.tests[*ending.failed].id : 0, ending.stop, std::move(ending.methods)};
    for (auto test = tests.begin(); test != tests.end() && *test != ending.failed; ++test)
        run.passed.push_back(survey_.tests[*test].id);
    return run;
}

bool MutantTrials::mayBeChance(const TrialEnd& ending) const {
    return ending.late || survey_.tests[ending.failed.value()].nondeterministic;
}

bool MutantTrials::isFlaky(const std::vector<int>& needed, const std::stop_token& stop) {
    if (survey_.tests[needed.back()].nondeterministic && unreliable_.claimCheck(needed.back()))
        detectFlakyTests(needed, timeForFlakyTests, stop);
    return unreliable_.isFlaky(needed.back());
}

/// A failure that the unchanged code shows too is no kill. It may come from what an earlier mutant did to the JVM.
bool MutantTrials::passesUnchanged(const std::vector<int>& needed, bool late, const std::stop_token& stop) {
    const int killer = needed.back();
    if (confirmed_.contains(killer) && !late)
        return true;
    if (runner_.run({}, needed, stop).passed()) {
        if (needed.size() > 1 || survey_.tests[killer].isSlow())
            confirmed_.insert(killer);
        return true;
    }
    runner_.retire();
    detectFlakyTests(needed, timeForFlakyTests, stop);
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
            runner_.retire();
        const TrialEnd ending = runner_.run(mutant, tests, stop);
        if (ending.passed())
            return {MutantStatus::Survived};
        if (!ending.answered() && ++unanswered < 2)
            continue;
        if (!ending.answered() && !ending.timedOut())
            return {MutantStatus::RuntimeError, Tr::tr("The JVM crashed.")};
        const std::vector<int> needed = ending.failed ? upTo(tests, *ending.failed) : tests;
        if (ending.failed && attempt + 1 < attempts && mayBeChance(ending) &&
            (isFlaky(needed, stop) || runner_.run(mutant, needed, stop).passed()))
            continue;
        const bool ordinary = ending.failed && survey_.tests[*ending.failed].ordinary;
        if (ordinary && confirmed_.contains(*ending.failed))
            return killBy(*ending.failed, ending.stop);
        if (inNewJvms)
            runner_.retire();
        const TrialEnd unchanged = runner_.run({}, needed, stop);
        // The machine may have become busy since the limit was taken.
        if (ending.timedOut() && (unchanged.timedOut() || !unchanged.answered()))
            return {MutantStatus::RuntimeError, Tr::tr("The tests now time out on the unchanged code too.")};
        if (!ending.failed)
            return {MutantStatus::Timeout};
        if (unchanged.passed()) {
            if (ordinary)
                confirmed_.insert(*ending.failed);
            return killBy(*ending.failed, ending.stop);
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

bool MutantTrials::detectFlakyTests(const std::vector<int>& tests, std::chrono::milliseconds time,
                                    const std::stop_token& stop) {
    constexpr int runs = 20;
    constexpr int leastRuns = 2;
    const auto enough = std::chrono::steady_clock::now() + time;
    std::map<int, std::vector<int>> failures;
    int done = 0;
    for (; done < runs && (done < leastRuns || std::chrono::steady_clock::now() < enough); ++done)
        for (std::vector<int> left = withoutFlaky(tests); !left.empty();) {
            const TrialEnd ending = runner_.run({}, left, stop);
            if (!ending.failed || ending.timedOut())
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
    return done == runs;
}

std::vector<int> MutantTrials::withoutFlaky(std::vector<int> tests) const {
    const std::set<int> flaky = unreliable_.flaky();
    std::erase_if(tests, [&](int test) { return flaky.contains(test); });
    return tests;
}

} // namespace duel
