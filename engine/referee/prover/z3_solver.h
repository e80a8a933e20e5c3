#pragma once

#include "engine/referee/prover/symbolic_executor.h"

#include <stop_token>

namespace duel::proof {

/// Z3's own measure of work, which is the same on every executor. Checks draw on it until it is gone.
struct Fuel {
    unsigned left;
};

/// Z3 does not count the time and memory that it takes to read terms in, so too many are not given to it.
int stepsFor(Fuel fuel);
bool isWorthSolving(const SymbolicExecutor& executor, Precision precision, Fuel fuel);

/// Answers questions about a trace, given its facts and those of its hypotheses that are proved. Throws `Cancelled`.
class Z3Solver {
public:
    /// Drops hypotheses until the rest uphold each other.
    Z3Solver(Terms& terms, const Trace& trace, Fuel& fuel, std::stop_token stop);

    /// The keys of the hypotheses that hold.
    const std::set<QString>& proved() const { return proved_; }

    /// Whether Z3 shows that the condition never holds. If it finds that it can, `example` is how.
    bool excludes(const Term& condition);
    const std::optional<z3::model>& example() const { return example_; }
    /// Whether some question got no answer.
    bool gaveUp() const { return gaveUp_; }

    /// The keys of a few hypotheses that are enough to exclude a condition, which `excludes`.
    QStringList groundsAgainst(const Term& condition);

private:
    void weedOut();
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
