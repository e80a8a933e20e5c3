#include "engine/referee/prover/idle_field.h"

#include "engine/referee/prover/explanation.h"
#include "engine/referee/prover/induction.h"
#include "engine/referee/prover/shadow.h"

#include <algorithm>

namespace duel::proof {
namespace {

std::optional<QString> proveWithShadow(const Task& task, const Change& change, Terms& terms, Fuel fuel,
                                       const std::stop_token& stop) {
    try {
        SymbolicExecutor executor(terms, task, stepsFor(fuel));
        Routines involved = routinesAffecting(task.invariants, task.original, *change.original->owner);
        involved.insert(change.original);
        enterAllWaysTo(executor, task.original, involved);
        if (!isWorthSolving(executor, task.precision, fuel))
            return std::nullopt;
        Z3Solver solver(terms, executor.trace(), fuel, stop);
        if ((executor.trace().hypotheses.contains(shadowAgrees) && !solver.proved().contains(shadowAgrees)) ||
            !solver.excludes(terms.any(differenceIn(executor.trace(), task, change, terms).observable)))
            return std::nullopt;
        return explainShadow(task, change, solver);
    } catch (const Unsupported&) {
        return std::nullopt;
    }
}

} // namespace

std::optional<QString> proveFieldIdle(Original& original, const Outline& mutant, const Footprint& footprint,
                                      const Change& change, Terms& terms, unsigned effort,
                                      const std::stop_token& stop) {
    const Outline& file = original.file;
    const Node& type = *change.original->owner;
    const Region& region = *std::ranges::find_if(
        change.regions, [](const Region& each) { return each.original.front()->role != Role::Condition; });
    for (const Symbol* field : fieldsToShadow(file, mutant, change, region)) {
        const Precision precision = isReal(sortOf(field->type)) ? Precision::Bounded : Precision::Rough;
        const Invariants invariants =
            withShadowGuesses(original.invariantsOf(type, precision, effort, stop), *field, file, type);
        Footprint withShadow = footprint;
        withShadow.written.insert(shadowOf(*field));
        const Task task{file, mutant, withShadow, invariants, &region, nullptr, precision, false, field};
        if (auto reason = proveWithShadow(task, change, terms, {effortsForInvariants * effort}, stop))
            return reason;
    }
    return std::nullopt;
}

} // namespace duel::proof
