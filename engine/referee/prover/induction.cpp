#include "engine/referee/prover/induction.h"

#include <algorithm>

namespace duel::proof {

namespace {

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
        SymbolicExecutor executor(terms, {file, file, footprint, guesses, nullptr, nullptr, precision}, stepsFor(fuel));
        enterAllWaysTo(executor, file, routinesAffecting(guesses, file, type));
        if (!isWorthSolving(executor, precision, fuel))
            return proved;
        const Z3Solver solver(terms, executor.trace(), fuel, stop);
        for (std::size_t i = 0; i < guesses.size(); ++i)
            if (solver.proved().contains(QString::number(i)))
                proved.push_back(guesses[i]);
    } catch (const Unsupported&) {
        return {};
    }
    return proved;
}

} // namespace

void enterAllWaysTo(SymbolicExecutor& executor, const Outline& file, const Routines& targets) {
    const Routines leading = file.withCallers(targets);
    for (Routines entered;;) {
        const auto next = std::ranges::find_if(file.routines(), [&](const Routine& routine) {
            return leading.contains(&routine) && !entered.contains(&routine) &&
                   (file.isExposed(routine) || executor.trace().calledOut.contains(&routine));
        });
        if (next == file.routines().end())
            return;
        entered.insert(&*next);
        executor.enter(*next);
    }
}

Routines routinesAffecting(const Invariants& invariants, const Outline& file, const Node& type) {
    std::set<QString> fields;
    std::set<QString> withGhosts;
    for (const Invariant& invariant : invariants)
        for (const Place& place : {invariant.field, invariant.other})
            (place.isGhost() ? withGhosts : fields).insert(place.fieldName());
    const auto names = [&](const Node* node, const std::set<QString>& among) {
        return node && node->symbol && node->symbol->kind == SymbolKind::Field && among.contains(node->symbol->name);
    };
    const auto matters = [&](const Node& node) { return names(targetOf(node), fields) || names(&node, withGhosts); };
    Routines keepers;
    for (const Routine& routine : file.routines())
        if (routine.owner == &type &&
            (routine.isConstructor() || std::ranges::any_of(routine.node->subtree(), matters)))
            keepers.insert(&routine);
    return keepers;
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
