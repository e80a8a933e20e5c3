#include "engine/referee/prover/z3_solver.h"

#include "engine/base/stop.h"

#include <algorithm>

namespace duel::proof {
namespace {

/// One check may use this much, or half of what is left if that is more.
constexpr unsigned fuelForACheck = 2'000'000;
constexpr unsigned mostMegabytes = 250;
constexpr qint64 mostSteps = 40'000;
constexpr qint64 fuelForAStep = 50;
constexpr qint64 fuelForAnExpensiveOperation = 25'000;

/// The work done so far in the solver's whole context.
unsigned fuelUsedBy(const z3::solver& solver) {
    const z3::stats statistics = solver.statistics();
    for (unsigned i = 0; i < statistics.size(); ++i)
        if (statistics.key(i) == "rlimit count")
            return statistics.is_uint(i) ? statistics.uint_value(i) : static_cast<unsigned>(statistics.double_value(i));
    return 0;
}

} // namespace

int stepsFor(Fuel fuel) {
    return static_cast<int>(std::min(mostSteps, fuel.left / fuelForAStep));
}

bool isWorthSolving(const Execution& run, Precision precision, Fuel fuel) {
    const int expensive = precision == Precision::Rough ? 0 : run.arithmetic.expensiveOperations();
    return run.steps() * fuelForAStep + expensive * fuelForAnExpensiveOperation <= fuel.left;
}

Z3Solver::Z3Solver(Terms& terms, const Trace& trace, Fuel& fuel, std::stop_token stop)
    : terms_(terms), trace_(trace), fuel_(fuel), stop_(std::move(stop)) {
    for (const auto& [key, hypothesis] : trace.hypotheses)
        proved_.insert(key);
    dropViolatedHypotheses();
}

void Z3Solver::dropViolatedHypotheses() {
    const auto breachOf = [this](const QString& key) { return terms_.any(trace_.hypotheses.at(key).breaches); };
    z3::solver solver = withFacts({terms_.z3(), z3::solver::simple()});
    for (z3::check_result result = z3::sat; result != z3::unsat;) {
        Exprs breaches;
        for (const QString& key : proved_)
            if (!trace_.hypotheses.at(key).breaches.empty())
                breaches.push_back(breachOf(key));
        if (breaches.empty())
            return;
        // Each round's constraint implies the earlier ones, so those need not be removed.
        solver.add(terms_.any(breaches));
        result = ask(solver, proved_);
        const std::size_t before = proved_.size();
        if (result == z3::sat)
            std::erase_if(proved_, [&, model = solver.get_model()](const QString& key) {
                return model.eval(breachOf(key), true).is_true();
            });
        if (result != z3::unsat && proved_.size() == before)
            std::erase_if(proved_, [&](const QString& key) { return !trace_.hypotheses.at(key).breaches.empty(); });
    }
}

bool Z3Solver::excludes(const Term& condition) {
    z3::context& z3 = terms_.z3();
    const z3::tactic steps = z3::tactic(z3, "simplify") & z3::tactic(z3, "propagate-values") &
                             z3::tactic(z3, "solve-eqs") & z3::tactic(z3, "simplify") & z3::tactic(z3, "smt");
    z3::solver solver = withFacts(steps.mk_solver());
    for (const QString& key : proved_)
        solver.add(trace_.hypotheses.at(key).holds);
    solver.add(condition);
    const z3::check_result result = ask(solver, {});
    example_ = result == z3::sat ? std::optional(solver.get_model()) : std::nullopt;
    return result == z3::unsat;
}

QStringList Z3Solver::groundsAgainst(const Term& condition) {
    z3::solver solver = withFacts({terms_.z3(), z3::solver::simple()});
    solver.add(condition);
    if (proved_.empty() || ask(solver, proved_) != z3::unsat)
        return {};
    std::set<QString> needed;
    for (const z3::expr& used : solver.unsat_core())
        std::ranges::copy_if(proved_, std::inserter(needed, needed.end()),
                             [&](const QString& key) { return z3::eq(trace_.hypotheses.at(key).holds, used); });
    for (const QString& key : std::set(needed)) {
        needed.erase(key);
        if (ask(solver, needed) != z3::unsat)
            needed.insert(key);
    }
    return {needed.begin(), needed.end()};
}

z3::solver Z3Solver::withFacts(z3::solver solver) const {
    for (const Term& fact : trace_.facts)
        solver.add(fact);
    return solver;
}

z3::check_result Z3Solver::ask(z3::solver& solver, const std::set<QString>& assumed) {
    z3::check_result result = z3::unknown;
    if (fuel_.left > 0) {
        z3::params limits(terms_.z3());
        limits.set("rlimit", std::clamp(fuelForACheck, fuel_.left / 2, fuel_.left));
        limits.set("max_memory", mostMegabytes);
        limits.set("ctrl_c", false);
        solver.set(limits);
        Exprs assumptions;
        for (const QString& key : assumed)
            assumptions.push_back(trace_.hypotheses.at(key).holds);
        const unsigned before = fuelUsedBy(solver);
        const std::stop_callback interrupt(stop_, [this] { terms_.z3().interrupt(); });
        result = stop_.stop_requested() ? z3::unknown : solver.check(terms_.vectorOf(assumptions));
        fuel_.left -= std::min(fuel_.left, fuelUsedBy(solver) - before);
    }
    throwIfStopped(stop_);
    gaveUp_ |= result == z3::unknown;
    return result;
}

} // namespace duel::proof
