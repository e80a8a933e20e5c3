#pragma once

#include "engine/analysis/java/project_jvm.h"
#include "engine/analysis/java/trial_plan.h"

namespace duel {

/// How a run of some tests ended.
struct TrialEnd {
    ProjectJvm::Reply::Kind kind = ProjectJvm::Reply::Kind::Answered;
    std::optional<int> failed{};
    std::optional<GuardStop> stop{};
    bool late = false; ///< It failed by a time limit, and did not use the processor all that time.
    /// It used shared state in a way that the survey did not show, so other tests may bear on it, or it on them.
    bool departsFromSurvey = false;
    std::vector<int> methods{}; ///< Those that it entered.

    bool answered() const { return kind == ProjectJvm::Reply::Kind::Answered; }
    bool passed() const { return answered() && !failed; }
    bool timedOut() const { return kind == ProjectJvm::Reply::Kind::TimedOut || stop == GuardStop::Time; }
};

/// Runs some tests on a mutant, in the JVM that they need, with budgets from the survey.
class TrialRunner {
public:
    /// The arguments must outlive this.
    TrialRunner(ProjectJvm& jvm, const SuiteSetup& setup, const TestSurvey& survey,
                std::optional<std::chrono::seconds> timeout);

    /// An empty `mutant` is the unchanged code.
    TrialEnd run(const ReadyMutant& mutant, const std::vector<int>& tests, const std::stop_token& stop);
    /// The next run gets a new JVM.
    void retire() {
        jvm_.retire();
        ++generation_;
    }
    /// It changes when a JVM or its classes are dropped, and with them whatever earlier runs have left there.
    int generation() const { return generation_; }

private:
    /// `batches` gets the tests of each batch.
    ProjectRunInput inputFor(const ReadyMutant& mutant, const std::vector<int>& tests,
                             std::vector<std::vector<int>>& batches) const;
    std::chrono::milliseconds limitFor(const std::vector<int>& tests, bool ordinary) const;
    bool isAsSurveyed(const TestRecord& record, const std::vector<int>& tests) const;

    ProjectJvm& jvm_;
    const SuiteSetup& setup_;
    const TestSurvey& survey_;
    std::optional<std::chrono::seconds> timeout_;
    int generation_ = 0;
};

} // namespace duel
