#include "engine/judge/outcomes.h"

#include "engine/java/limits.h"
#include "engine/judge/runs_on_class.h"

#include <QRandomGenerator>

#include <algorithm>

namespace duel {
namespace {

/// The runs that confirm a kill. The class gets one extra run for each mutant.
constexpr int runsOnMutant = 4;
constexpr int runsOnClass = 20;
constexpr int longestFailure = 1000;

bool reachesAny(const CompiledTest& test, const std::vector<int>& probes) {
    return std::ranges::any_of(probes, [&](int probe) { return std::ranges::binary_search(test.probes, probe); });
}

bool fits(const CompiledTest& test, const CompiledMutant& mutant) {
    return !mutant.relinks && std::ranges::none_of(test.constants, [&](const QString& constant) {
        return mutant.changedConstants.contains(constant);
    });
}

bool needsCompiling(const CompiledTest& test, const CompiledMutant& mutant) {
    return !test.fault && !fits(test, mutant) && (mutant.relinks || !test.forOtherConstants);
}

using Recompiled = std::map<const CompiledTest*, TestClass>;

/// Recompiles against the mutant the tests that need it. A test that then fails to compile is left out.
Recompiled recompiled(const JudgeContext& context, const CompiledMutant& mutant,
                      std::vector<const CompiledTest*> tests) {
    std::erase_if(tests, [&](const CompiledTest* test) { return !needsCompiling(*test, mutant); });
    return compileAgain(context.compiler(), tests, mutant.program, context.stop);
}

Outcome outcomeFor(RunEnd end) {
    switch (end) {
    case RunEnd::Passed:
        return Outcome::Survived;
    case RunEnd::Skipped:
    case RunEnd::NoTest:
        return Outcome::Skipped;
    case RunEnd::OverBudget:
    case RunEnd::OutOfTime:
        return Outcome::NeverEnded;
    case RunEnd::OutOfMemory:
        return Outcome::OutOfMemory;
    case RunEnd::Failed:
    case RunEnd::Exited:
        break;
    }
    return Outcome::Failed;
}

/// Runs one test on some mutants, and then confirms all their failures together, so that they share the runs on the
/// class.
class TestAgainstMutants {
public:
    TestAgainstMutants(const JudgeContext& context, const CompiledTest& test) : context_(context), test_(test) {}

    void meet(const CompiledMutant& mutant, const Recompiled& anew) {
        Outcome& outcome = outcomes_.emplace_back(Outcome::Survived);
        if (fault() || !mayBeAffected(test_, mutant))
            return;
        if (needsCompiling(test_, mutant) && !anew.contains(&test_)) {
            outcome = Outcome::DoesNotCompile;
            return;
        }
        const TestClass& code = fits(test_, mutant)     ? test_.code
                                : anew.contains(&test_) ? anew.at(&test_)
                                                        : test_.forOtherConstants.value();
        const Run first = run(mutant.program, code, test_.budget);
        const RunEnd end = first.end;
        thrown_[outcomes_.size() - 1] = first.message.left(longestFailure);
        outcome = outcomeFor(end);
        // A run that hit the time limit is not repeated: it was already tried in two JVMs, and each try is slow.
        if (kills(outcome))
            (end == RunEnd::OverBudget ? endless_ : failed_)
                .push_back({outcomes_.size() - 1, &mutant, code, end == RunEnd::OutOfTime ? 0 : runsOnMutant});
    }

    std::vector<Outcome> confirmed(QStringList* thrown) {
        // An endless run uses its whole budget, so try a smaller one first. It suffices if the class passes within it.
        RunEnd onClass = confirm(endless_, test_.budget.toConfirm());
        if (onClass == RunEnd::OverBudget)
            onClass = confirm(endless_, test_.budget);
        if (onClass != RunEnd::Passed || confirm(failed_, test_.budget) != RunEnd::Passed)
            context_.subject.flakyTests().add(test_.digest);
        if (const std::optional<Outcome> forAll = fault())
            std::ranges::fill(outcomes_, *forAll);
        for (std::size_t index = 0; thrown && index < outcomes_.size(); ++index)
            *thrown << (outcomes_[index] == Outcome::Failed ? thrown_[index] : QString());
        return outcomes_;
    }

private:
    struct Failure {
        std::size_t index;
        const CompiledMutant* mutant;
        TestClass code;
        int runs;
    };

    std::optional<Outcome> fault() const {
        return !test_.fault && context_.subject.flakyTests().contains(test_.digest) ? Outcome::Flaky : test_.fault;
    }

    Run run(const Classes& program, const TestClass& code, const Budget& budget) const {
        return (test_.needsJUnit ? runTest : callTest)(context_.worker, program, code, budget, context_.stop);
    }

    /// Repeats the failures, shuffled with runs on the class. Stops at the first run on the class that does not pass,
    /// and returns how that ended.
    RunEnd confirm(const std::vector<Failure>& failures, Budget budget) {
        // Null stands for the class.
        std::vector<const Failure*> order(failures.empty() ? 0 : runsOnClass + failures.size());
        for (const Failure& failure : failures)
            order.insert(order.end(), failure.runs, &failure);
        std::shuffle(order.begin(), order.end(), *QRandomGenerator::system());
        budget.time = std::max<std::chrono::milliseconds>(budget.time, timeOnClass);
        for (const Failure* failure : order) {
            if (!failure) {
                if (const RunEnd end = run(context_.subject.program(), test_.code, budget).end; end != RunEnd::Passed)
                    return end;
            } else if (Outcome& outcome = outcomes_[failure->index];
                       kills(outcome) && !kills(outcomeFor(run(failure->mutant->program, failure->code, budget).end))) {
                outcome = Outcome::Unconfirmed;
            }
        }
        return RunEnd::Passed;
    }

    const JudgeContext& context_;
    const CompiledTest& test_;
    std::vector<Outcome> outcomes_;
    std::map<std::size_t, QString> thrown_;
    std::vector<Failure> failed_;
    std::vector<Failure> endless_;
};

} // namespace

std::vector<Outcome> outcomesOf(const JudgeContext& context, const std::vector<const CompiledMutant*>& mutants,
                                const CompiledTest& test, QStringList* thrown) {
    TestAgainstMutants runs(context, test);
    for (const CompiledMutant* mutant : mutants)
        runs.meet(*mutant, recompiled(context, *mutant, {&test}));
    return runs.confirmed(thrown);
}

std::map<const CompiledMutant*, Outcome> outcomeByMutant(const JudgeContext& context,
                                                         const std::vector<const CompiledMutant*>& mutants,
                                                         const CompiledTest& test) {
    std::map<const CompiledMutant*, Outcome> byMutant;
    for (std::size_t index = 0; const Outcome outcome : outcomesOf(context, mutants, test))
        byMutant[mutants[index++]] = outcome;
    return byMutant;
}

std::vector<Outcome> outcomesUntilKill(const JudgeContext& context, const CompiledMutant& mutant,
                                       const std::vector<const CompiledTest*>& tests, QStringList* thrown) {
    const Recompiled anew = recompiled(context, mutant, tests);
    std::vector<Outcome> outcomes;
    for (const CompiledTest* test : tests) {
        TestAgainstMutants runs(context, *test);
        runs.meet(mutant, anew);
        if (kills(outcomes.emplace_back(runs.confirmed(thrown).front())))
            break;
    }
    return outcomes;
}

bool executes(const CompiledTest& test, const CompiledMutant& mutant) {
    return reachesAny(test, mutant.probes);
}

bool mayBeAffected(const CompiledTest& test, const CompiledMutant& mutant) {
    return !mutant.affectedProbes || reachesAny(test, *mutant.affectedProbes) || !fits(test, mutant);
}

} // namespace duel
