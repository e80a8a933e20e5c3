#pragma once

#include "engine/analysis/java/test_survey.h"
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

private:
    mutable std::mutex mutex_;
    std::set<int> flaky_;
    std::set<int> needSuite_;
};

/// A mutant that is ready to run.
struct ReadyMutant {
    int number = -1;            ///< Of its switch, or -1 if it has a folder.
    QString folder{};           ///< Its own classes.
    QString typeName{};         ///< Of the class that it changes.
    std::vector<int> killers{}; ///< Of the mutants just before it, the latest first.
};

/// Finds the verdict that the whole suite would give on a mutant, in a new JVM, while running as little as it can.
class MutantTrials {
public:
    /// The arguments must outlive this.
    MutantTrials(ProjectJvm& jvm, const SuiteSetup& setup, const TestSurvey& survey, UnreliableTests& unreliable,
                 std::optional<std::chrono::seconds> timeout);

    MutantResult judge(const ReadyMutant& mutant, const std::stop_token& stop);

    /// Runs tests again and again on the unchanged code, and marks those as flaky that fail now and then.
    void detectFlakyTests(const std::vector<int>& tests, const std::stop_token& stop);

private:
    /// How a run of some tests ended.
    struct TrialEnd {
        ProjectJvm::Reply::Kind kind = ProjectJvm::Reply::Kind::Answered;
        std::optional<int> failed{};
        std::optional<GuardStop> stop{};
        bool late = false;            ///< It failed by a time limit of its own.
        bool usedOthersState = false; ///< It used shared state that tests outside the run may use too.

        bool answered() const { return kind == ProjectJvm::Reply::Kind::Answered; }
        bool passed() const { return answered() && !failed; }
        MutantResult kill() const;
    };

    MutantResult judgeInReusedJvm(const ReadyMutant& mutant, const std::stop_token& stop);
    /// In the suite's order.
    std::vector<int> testsWhere(bool ordinary) const;
    std::vector<int> withoutFlaky(std::vector<int> tests) const;
    std::vector<int> likeliestFirst(std::vector<int> tests, const ReadyMutant& mutant) const;
    /// It takes an ordinary JVM if one of the tests needs that.
    TrialEnd run(const ReadyMutant& mutant, const std::vector<int>& tests, const std::stop_token& stop);
    MutantResult judgeByAll(const ReadyMutant& mutant, int unanswered, bool inNewJvms, const std::stop_token& stop);
    MutantResult judgeBy(std::vector<int> candidates, const ReadyMutant& mutant, int unanswered, bool inNewJvms,
                         const std::stop_token& stop);
    bool mayBeChance(const TrialEnd& ending) const;
    bool passesUnchanged(const std::vector<int>& needed, const std::stop_token& stop);

    ProjectJvm& jvm_;
    const SuiteSetup& setup_;
    const TestSurvey& survey_;
    UnreliableTests& unreliable_;
    std::optional<std::chrono::seconds> timeout_;
    std::set<int> confirmed_; ///< Killers in groups or in ordinary JVMs that have passed on the unchanged code.
};

} // namespace duel
