#include "engine/referee/prover/execution/outside_code.h"

namespace duel::proof {
namespace {

bool hasInvariants(Execution& run) {
    return !run.task.invariants.empty() && !run.hidden && !run.frames.front().routine->is("static");
}

} // namespace

Term callOut(Execution& run, const QString& name, Exprs arguments, Sort result, SideEffect sideEffect) {
    run.effects.sideEffect = std::max(run.effects.sideEffect, sideEffect);
    if (sideEffect == SideEffect::Anything) {
        checkInvariants(run);
        const Exprs heap = heapTerms(run, !run.hidden);
        arguments.insert(arguments.end(), heap.begin(), heap.end());
    }
    arguments.push_back(run.state.world);
    const Term event = run.terms.apply(name, arguments, run.terms.token());
    run.state.world = event;
    if (sideEffect != SideEffect::Reads)
        run.state.contents = event;
    if (sideEffect == SideEffect::Anything) {
        forgetHeap(run, event);
        assumeInvariants(run);
    }
    run.leaveIf(run.terms.apply("throws", {event}, Sort::Boolean), Way::Throw,
                run.terms.apply("thrown", {event}, Sort::Reference));
    return result == Sort::Void ? run.terms.truth(false) : run.terms.apply("result", {event}, result);
}

void initialiseClass(Execution& run, const QString& name) {
    if (name != run.frames.front().routine->owner->symbol->owner && run.file().hasStaticWork(name))
        callOut(run, "initialise " + name, {}, Sort::Void, SideEffect::Anything);
}

Exprs heapTerms(Execution& run, bool hiddenToo) {
    Exprs terms;
    for (const Place& place : run.task.footprint.written)
        if (hiddenToo || place.shape != Place::Shape::Own)
            terms.push_back(run.state.at(place, run.terms));
    return terms;
}

void forgetHeap(Execution& run, const Term& epoch) {
    std::erase_if(run.state.heap, [&run](const auto& entry) {
        return !entry.first.isFinal && !(run.hidden && entry.first.shape == Place::Shape::Own);
    });
    run.state.epoch = epoch;
}

void checkInvariants(Execution& run) {
    if (run.task.region || !hasInvariants(run))
        return;
    for (int number = 0; const Invariant& invariant : run.task.invariants)
        run.check(run.hypothesis(QString::number(number++), invariant.words()),
                  invariant.holdsIn(run.state, run.terms));
}

void assumeInvariants(Execution& run) {
    if (run.inDryRun || !hasInvariants(run))
        return;
    Exprs assumed;
    for (int number = 0; const Invariant& invariant : run.task.invariants)
        assumed.push_back(z3::implies(run.hypothesis(QString::number(number++), invariant.words()).holds,
                                      invariant.holdsIn(run.state, run.terms)));
    run.leaveIf(!run.terms.all(assumed), Way::Stuck);
}

} // namespace duel::proof
