#include "engine/opponent/coach.h"

#include "engine/base/tr.h"
#include "engine/game/wording.h"
#include "engine/java/tokens.h"
#include "engine/judge/survival.h"

namespace duel {
namespace {

QString kindOfChange(Knowledge& knowledge, const Mutant& mutant) {
    if (const Operator* op = operatorBehind(knowledge.context().subject.tree(), knowledge.compiled(mutant).effective))
        return Tr::tr("The kind of change: %1. %2").arg(op->name(), op->sentence());
    const qsizetype growth = std::ssize(tokenize(knowledge.compiled(mutant).effective)) -
                             std::ssize(tokenize(knowledge.game().subject.source));
    return (growth > 0 ? Tr::tr("This is none of the usual changes: code was added or rewritten at line %1.")
            : growth < 0
                ? Tr::tr("This is none of the usual changes: code was taken out or shortened at line %1.")
                : Tr::tr("This is none of the usual changes: names, values or operators were exchanged at line %1."))
        .arg(describeLines(mutant.lines));
}

QString whyItLives(Knowledge& knowledge, const Mutant& mutant) {
    SurvivalAnalysis analysis(knowledge.context());
    for (const Test& test : knowledge.game().tests)
        analysis.add(knowledge.compiled(test), QString::number(number(test.id)));
    return analysis.explain(knowledge.compiled(mutant)).explanation;
}

} // namespace

QString hintOn(Knowledge& knowledge, const Mutant& mutant, HintStep step) {
    if (step == HintStep::Kind)
        return kindOfChange(knowledge, mutant);
    if (step == HintStep::Reason)
        return whyItLives(knowledge, mutant);
    const SearchResult& result = knowledge.killerOf(knowledge.compiled(mutant), 2 * fullEffort);
    if (!result.found && step == HintStep::Test)
        if (const Proof& proof = knowledge.proofOf(knowledge.compiled(mutant), fullProofEffort); proof.holds)
            return Tr::tr("No test can kill this mutant: it is equivalent. %1").arg(proof.reason);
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
