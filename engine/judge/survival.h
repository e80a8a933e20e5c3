#pragma once

#include "engine/judge/outcomes.h"

namespace duel {

/// How far the best of some tests got towards killing a mutant.
enum class SurvivalCause { NotReached, SameState, NotAsserted };

struct Survival {
    SurvivalCause cause = SurvivalCause::NotReached;
    QString explanation{}; ///< Includes advice. It names the mutant's lines, but does not reveal its change.
};

/// Explains why mutants survive a set of tests, by comparing their state and output with the class's.
class SurvivalAnalysis {
public:
    explicit SurvivalAnalysis(JudgeContext context) : context_(std::move(context)) {}

    /// The test must outlive this object. `name` is shown after the word "test": a number, or a file's name.
    void add(const CompiledTest& test, const QString& name) { tests_.push_back({&test, name}); }

    /// Requires that none of the tests kills the mutant.
    Survival explain(const CompiledMutant& mutant);

private:
    enum class Difference { None, State, Output };

    struct Trace {
        QString state;
        QString printed;

        bool operator==(const Trace&) const = default;
    };

    struct TracedTest {
        const CompiledTest* test;
        QString name;
        std::optional<Trace> onClass{};
        std::optional<Trace> again{};
    };

    Difference differenceIn(TracedTest& traced, const CompiledMutant& mutant) const;

    JudgeContext context_;
    std::vector<TracedTest> tests_;
};

} // namespace duel
