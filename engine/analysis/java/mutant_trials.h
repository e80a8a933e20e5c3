#pragma once

#include "engine/analysis/java/remembered_runs.h"
#include "engine/analysis/java/trial_runner.h"
#include "engine/analysis/report.h"

namespace duel {

/// The tests that an analysis has found to be flaky or to depend on order. All of its jobs share this.
class UnreliableTests {
public:
    explicit UnreliableTests(std::set<int> flaky) : flaky_(std::move(flaky)) {}

    bool isFlaky(int test) const;
    void markFlaky(int test);
    std::set<int> flaky() const;
    /// The test fails without the tests before it, through shared state that is not tracked.
    bool needsSuite(int test) const;
    void markNeedsSuite(int test);
    /// True for the first caller, who is to find out whether the test is flaky.
    bool claimCheck(int test);

private:
    mutable std::mutex mutex_;
    std::set<int> flaky_;
    std::set<int> needSuite_;
    std::set<int> checked_;
};

/// Finds the verdict that the whole suite would give on a mutant, in a new JVM, while running as little as it can.
class MutantTrials {
public:
    /// The references must outlive this.
    MutantTrials(const TrialRunner& runner, const TestSurvey& survey, UnreliableTests& unreliable,
                 RememberedRuns& remembered);

    /// Gives a moment to finding the flaky ones among the quickest tests. The others are checked when they first fail.
    void checkQuickestTests(const std::stop_token& stop);

    MutantResult judge(const ReadyMutant& mutant, const std::stop_token& stop);

    /// Like `judge`, but `Pending` if only slow tests are left to run. A kill stands only after `confirmKills`, which
    /// saves time since neighbouring mutants share killers.
    MutantResult judgeQuickly(const ReadyMutant& mutant, const std::stop_token& stop);
    /// Returns the numbers of the mutants whose kills it cannot confirm. They need `judge`.
    std::set<int> confirmKills(const std::stop_token& stop);

private:
    struct UnconfirmedKill {
        int number = 0;
        qint64 id = 0;
        RememberedRun run{};
        int generation = 0;
    };

    MutantResult judgeBySwitch(const ReadyMutant& mutant, bool quickly, const std::stop_token& stop);
    /// Nothing if the tests pass.
    std::optional<MutantResult> judgeByRun(const ReadyMutant& mutant, const std::vector<int>& tests, bool quickly,
                                           const std::stop_token& stop);
    RememberedRun toRemember(const std::vector<int>& tests, TrialEnd ending) const;
    MutantResult judgeByAll(const ReadyMutant& mutant, int unanswered, bool inNewJvms, const std::stop_token& stop);
    MutantResult judgeBy(std::vector<int> candidates, const ReadyMutant& mutant, int unanswered, bool inNewJvms,
                         const std::stop_token& stop);
    /// In the suite's order.
    std::vector<int> testsWhere(bool ordinary) const;
    std::vector<int> withoutFlaky(std::vector<int> tests) const;
    bool mayBeChance(const TrialEnd& ending) const;
    // `needed` is a test, after those that it needs.
    bool isFlaky(const std::vector<int>& needed, const std::stop_token& stop);
    bool passesUnchanged(const std::vector<int>& needed, bool late, const std::stop_token& stop);
    /// Runs tests again and again on the unchanged code, and marks those as flaky that fail now and then. Returns false
    /// if the time ran out first.
    bool detectFlakyTests(const std::vector<int>& tests, std::chrono::milliseconds time, const std::stop_token& stop);

    TrialRunner runner_;
    const TestSurvey& survey_;
    UnreliableTests& unreliable_;
    RememberedRuns& remembered_;
    std::map<std::vector<int>, std::vector<UnconfirmedKill>> unconfirmed_; ///< By the tests that are to pass.
    std::set<int> confirmed_; ///< Killers that have passed on the unchanged code, and take long to run again.
};

} // namespace duel
