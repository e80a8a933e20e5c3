#include "engine/judge/survival.h"

#include "engine/base/tr.h"
#include "engine/game/wording.h"

namespace duel {

SurvivalAnalysis::Difference SurvivalAnalysis::differenceIn(TracedTest& traced, const CompiledMutant& mutant) const {
    Budget budget = traced.test->budget;
    budget.traced = true;
    const auto traceOn = [&](const Classes& program) {
        const Run run = (traced.test->needsJUnit ? runTest : callTest)(context_.worker, program, traced.test->code,
                                                                       budget, context_.stop);
        return Trace{run.state, run.printed + run.output};
    };
    if (!traced.onClass)
        traced.onClass = traceOn(context_.subject.program());
    const Trace onMutant = traceOn(mutant.program);
    if (onMutant == traced.onClass)
        return Difference::None;
    // Run the class twice, and ignore a state or output that differs between its own runs, such as a time.
    if (!traced.again)
        traced.again = traceOn(context_.subject.program());
    const auto differs = [&](QString Trace::*part) {
        return (*traced.again).*part == (*traced.onClass).*part && onMutant.*part != (*traced.onClass).*part;
    };
    return differs(&Trace::printed) ? Difference::Output
           : differs(&Trace::state) ? Difference::State
                                    : Difference::None;
}

Survival SurvivalAnalysis::explain(const CompiledMutant& mutant) {
    // A changed constant has no probes: tests use it without reaching it.
    const bool isConstant = mutant.probes.empty();
    const TracedTest* reaching = nullptr;
    for (TracedTest& traced : tests_) {
        if (traced.test->fault || (!isConstant && !executes(*traced.test, mutant)))
            continue;
        const Difference difference = differenceIn(traced, mutant);
        if (difference == Difference::Output)
            return {
                SurvivalCause::NotAsserted,
                Tr::tr("In test %1 the mutant already prints something else than the class, but nothing asserts it. "
                       "Capture the output with System.setOut or System.setErr, and check it.")
                    .arg(traced.name)};
        if (difference == Difference::State)
            return {SurvivalCause::NotAsserted,
                    Tr::tr("In test %1 the mutant already leaves another state than the class, but nothing asserts it. "
                           "Check more of what comes back, or call a method that shows the state afterwards.")
                        .arg(traced.name)};
        reaching = reaching ? reaching : &traced;
    }
    const QString lines = describeLines(mutant.lines);
    if (!reaching)
        return {SurvivalCause::NotReached,
                (isConstant ? Tr::tr("No test uses what was changed at line %1. Write one whose result depends on it.")
                            : Tr::tr("No test reaches the change at line %1. First find calls that get there."))
                    .arg(lines)};
    if (isConstant)
        return {
            SurvivalCause::SameState,
            Tr::tr("In all your tests, what was changed at line %1 makes no difference to the state. Find where the "
                   "class uses it, and pick values for which it matters.")
                .arg(lines)};
    return {
        SurvivalCause::SameState,
        Tr::tr("Test %1 reaches the change, but with its values the mutant ends in the same state as the class, so no "
               "assertion could notice. Try other values, such as those at a boundary.")
            .arg(reaching->name)};
}

} // namespace duel
