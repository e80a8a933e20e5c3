#include "engine/referee/prover/induction.h"

#include "engine/referee/prover/execution/routines.h"

#include <algorithm>

namespace duel::proof {

namespace {

/// A proof about the whole class gets this many times the effort of one about a region.
constexpr unsigned effortsForInvariants = 5;

/// The routines of a class that could break one of the invariants.
Routines routinesAffecting(const Invariants& invariants, const Outline& file, const Node& type) {
    std::set<QString> fields;
    for (const Invariant& invariant : invariants)
        fields.insert({invariant.field.fieldName(), invariant.other.fieldName()});
    const auto matters = [&](const Node& node) {
        const Symbol* written = targetOf(node) ? targetOf(node)->symbol : nullptr;
        return written && written->kind == SymbolKind::Field && fields.contains(written->name);
    };
    Routines keepers;
    for (const Routine& routine : file.routines())
        if (routine.owner == &type &&
            (routine.isConstructor() || std::ranges::any_of(routine.node->subtree(), matters)))
            keepers.insert(&routine);
    return keepers;
}

/// The guesses that every constructor establishes and every method preserves.
Invariants proveInvariants(const Invariants& guesses, const Outline& file, const Node& type, Fuel fuel,
                           const std::stop_token& stop) {
    Invariants proved;
    if (guesses.empty())
        return proved;
    try {
        const Precision precision = isReal(guesses.front().field.sort) ? Precision::Bounded : Precision::Rough;
        Terms terms;
        const Footprint footprint(file, file);
        Execution run(terms, {file, file, footprint, guesses, nullptr, nullptr, precision}, stepsFor(fuel));
        enterAllWaysTo(run, file, routinesAffecting(guesses, file, type));
        if (!isWorthSolving(run, precision, fuel))
            return proved;
        const Z3Solver solver(terms, run.trace, fuel, stop);
        for (std::size_t i = 0; i < guesses.size(); ++i)
            if (solver.proved().contains(QString::number(i)))
                proved.push_back(guesses[i]);
    } catch (const Unsupported&) {
        return {};
    }
    return proved;
}

} // namespace

void enterAllWaysTo(Execution& run, const Outline& file, const Routines& targets) {
    const Routines leading = file.withCallers(targets);
    for (Routines entered;;) {
        const auto next = std::ranges::find_if(file.routines(), [&](const Routine& routine) {
            return leading.contains(&routine) && !entered.contains(&routine) &&
                   (file.isExposed(routine) || run.trace.calledOut.contains(&routine));
        });
        if (next == file.routines().end())
            return;
        entered.insert(&*next);
        enter(run, *next);
    }
}

const Invariants& Original::invariantsOf(const Node& type, Precision precision, unsigned effort,
                                         const std::stop_token& stop) {
    const bool withReals = precision == Precision::Bounded;
    const std::tuple key(&type, effort, withReals);
    if (!invariants.contains(key)) {
        Invariants all = withReals ? invariantsOf(type, Precision::Rough, effort, stop) : Invariants();
        const Invariants guesses = (withReals ? guessRealInvariants : guessInvariants)(file, type);
        std::ranges::copy(proveInvariants(guesses, file, type, {effortsForInvariants * effort}, stop),
                          std::back_inserter(all));
        invariants[key] = all;
    }
    return invariants.at(key);
}

} // namespace duel::proof
