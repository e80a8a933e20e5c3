#include "engine/opponent/coach.h"

#include "engine/base/tr.h"
#include "engine/game/wording.h"
#include "engine/java/tokens.h"

namespace duel {
namespace {

QString kindOfChange(Knowledge& knowledge, const Mutant& mutant) {
    if (const Operator* op = operatorBehind(knowledge.court().subject.tree(), mutant.source))
        return Tr::tr("The kind of change: %1. %2").arg(op->name(), op->sentence());
    const qsizetype growth =
        std::ssize(tokenize(mutant.source)) - std::ssize(tokenize(knowledge.game().setup.subject.source));
    return (growth > 0 ? Tr::tr("This is none of the usual changes: code was added or rewritten at line %1.")
            : growth < 0
                ? Tr::tr("This is none of the usual changes: code was taken out or shortened at line %1.")
                : Tr::tr("This is none of the usual changes: names, values or operators were exchanged at line %1."))
        .arg(describeLines(mutant.lines));
}

bool leavesOtherState(const Court& court, const CompiledTest& test, const CompiledMutant& mutant) {
    Budget budget = test.budget;
    budget.traced = true;
    const auto stateOn = [&](const Classes& program) {
        return runTest(court.worker, program, test.code, budget, court.stop).state;
    };
    // A state that holds the time or a random number differs in every run.
    const QString onClass = stateOn(court.subject.program());
    return stateOn(mutant.program) != onClass && stateOn(court.subject.program()) == onClass;
}

QString whyItLives(Knowledge& knowledge, const Mutant& mutant) {
    const CompiledMutant& code = knowledge.compiled(mutant);
    std::optional<TestId> reaching;
    for (const Test& test : knowledge.game().tests) {
        const CompiledTest& compiled = knowledge.compiled(test);
        // A constant is used without being reached.
        if (!code.probes.empty() && !executes(compiled, code))
            continue;
        if (leavesOtherState(knowledge.court(), compiled, code))
            return Tr::tr("In test %1 the mutant already leaves another state than the class, but nothing asserts it. "
                          "Check more of what comes back, or call a method that shows the state afterwards.")
                .arg(number(test.id));
        reaching = reaching.value_or(test.id);
    }
    if (!reaching)
        return code.probes.empty()
                   ? Tr::tr("No test uses what was changed at line %1. Write one whose result depends on it.")
                         .arg(describeLines(mutant.lines))
                   : Tr::tr("No test reaches the change at line %1. First find calls that get there.")
                         .arg(describeLines(mutant.lines));
    if (code.probes.empty())
        return Tr::
            tr("In all your tests, what was changed at line %1 makes no difference to the state. Find where the class "
               "uses it, and pick values for which it matters.")
                .arg(describeLines(mutant.lines));
    return Tr::tr(
               "Test %1 reaches the change, but with its values the mutant ends in the same state as the class, so no "
               "assertion could notice. Try other values, such as those at a boundary.")
        .arg(number(*reaching));
}

} // namespace

QString hintOn(Knowledge& knowledge, const Mutant& mutant, HintStep step) {
    if (step == HintStep::Kind)
        return kindOfChange(knowledge, mutant);
    if (step == HintStep::Reason)
        return whyItLives(knowledge, mutant);
    const SearchResult& result = knowledge.killerOf(knowledge.compiled(mutant), 2 * fullEffort);
    if (!result.found)
        return Tr::tr(
                   "The search tried %L1 sequences of calls and found none that tells the two apart. The mutant may be "
                   "equivalent, but that is no proof.")
            .arg(result.tries);
    return step == HintStep::Input
               ? Tr::tr("These calls tell the two apart. Work out what the class does, and assert it.") + "\n\n" +
                     result.found->input
               : Tr::tr("This test kills the mutant.") + "\n\n" + result.found->test.source;
}

} // namespace duel
