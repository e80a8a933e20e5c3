#pragma once

#include "engine/referee/prover/execution/execution.h"

#include <stop_token>

namespace duel::proof {

/// A budget in Z3's resource units, which are the same on every machine. Each check uses some of it.
struct Fuel {
    unsigned left;
};

/// Z3's budget does not cover reading the terms in, so these limit the size of what it is given.
int stepsFor(Fuel fuel);
bool isWorthSolving(const Execution& run, Precision precision, Fuel fuel);

/// Answers questions about a trace, assuming its facts and its proved hypotheses. Throws `Cancelled`.
class Z3Solver {
public:
    /// Proves the hypotheses by induction: drops those that can be violated, until the rest hold together.
    Z3Solver(Terms& terms, const Trace& trace, Fuel& fuel, std::stop_token stop);

    /// The keys of the hypotheses that hold.
    const std::set<QString>& proved() const { return proved_; }

    /// Whether Z3 proves that the condition never holds. If it finds a counterexample, `example` returns it.
    bool excludes(const Term& condition);
    const std::optional<z3::model>& example() const { return example_; }
    /// Whether Z3 answered "unknown" to any question.
    bool gaveUp() const { return gaveUp_; }

    /// The keys of a minimal set of hypotheses that rule out a condition for which `excludes` is true.
    QStringList groundsAgainst(const Term& condition);

private:
    void dropViolatedHypotheses();
    z3::solver withFacts(z3::solver solver) const;
    z3::check_result ask(z3::solver& solver, const std::set<QString>& assumed);

    Terms& terms_;
    const Trace& trace_;
    Fuel& fuel_;
    std::stop_token stop_;
    std::set<QString> proved_;
    std::optional<z3::model> example_;
    bool gaveUp_ = false;
};

} // namespace duel::proof
