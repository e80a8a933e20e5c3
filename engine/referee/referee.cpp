#include "engine/referee/referee.h"

#include "engine/base/tr.h"

#include <algorithm>
#include <limits>

namespace duel {
namespace {

/// Enough to outgrow the usual first capacity of a table or a buffer.
constexpr int callsInALongTest = 150;

QString whatWasTried(const SearchResult& result, qint64 tries) {
    if (!result.callable)
        return Tr::tr("The class has nothing that the search can call. The mutant may still differ.");
    const QString tried = Tr::tr("The search tried %L1 sequences of calls").arg(tries);
    return (result.reached
                ? Tr::tr("%1, and the two behaved alike in all of them. That is no proof that they always do.")
                : Tr::tr("%1, and none reached a changed method. The mutant may still differ."))
        .arg(tried);
}

} // namespace

Prover proverFor(const CompiledSubject& subject) {
    const Symbol& type = *subject.type().symbol;
    const bool helpersKnowIt = std::ranges::any_of(subject.subject().helpers, [&](const SourceFile& helper) {
        return helper.text.contains(type.name) || helper.text.contains("\\u");
    });
    return {subject.tree(), helpersKnowIt && !type.is("final") ? QString() : type.owner};
}

Proof proveEquivalent(const JudgeContext& context, const QString& mutantSource, Prover& prover, unsigned effort) {
    const Compilation mutant =
        compile(context.compiler(), {{mutantSource}}, context.subject.helpers(), WithTree::Yes, context.stop);
    return mutant.succeeded() ? prover.prove(*mutant.tree, context.stop, effort) : Proof();
}

Decision referee(const JudgeContext& context, const QString& mutantSource, quint64 seed, std::optional<Millis> time,
                 const std::optional<TestDialect>& dialect) {
    const auto mutant = admitMutant(context, mutantSource, std::nullopt);
    if (!mutant && mutant.rejection().reason == Reason::Unchanged)
        return {Ruling::Equivalent, {}, Tr::tr("The two compile to the same bytecode.")};
    if (!mutant)
        throw InputError(Tr::tr("The mutant does not compile.") + '\n' + mutant.rejection().message);

    // A short search kills most mutants. Next comes the prover. Then three quarters of the remaining effort go to tests
    // that a game accepts, and a quarter to longer ones.
    if (const SearchResult glance =
            findKillingTest(context, *mutant, {.seed = seed, .effort = firstEffort, .dialect = dialect});
        glance.found)
        return {Ruling::Different, glance.found->source};
    Prover prover = proverFor(context.subject);
    const Proof proof = proveEquivalent(context, mutantSource, prover);
    if (proof.holds)
        return {Ruling::Equivalent, {}, proof.reason};
    const auto share = [&](int quarters, int calls) {
        return SearchOptions{seed,
                             time ? std::numeric_limits<int>::max() : quarters * fullEffort,
                             {.calls = calls},
                             time ? std::optional(std::max(Millis(1), *time * quarters / 4)) : std::nullopt,
                             proof.leads,
                             4 * fullEffort,
                             dialect};
    };
    const SearchResult usual = findKillingTest(context, *mutant, share(3, TestLimits().calls));
    if (usual.found)
        return {Ruling::Different, usual.found->source};
    const SearchResult longer = findKillingTest(context, *mutant, share(1, callsInALongTest));
    if (!longer.found)
        return {Ruling::Undecided, {}, whatWasTried(usual, usual.tries + longer.tries) + ' ' + proof.reason};
    const CompiledTest& test = longer.found->test;
    return {Ruling::Different, longer.found->source,
            test.calls > TestLimits().calls
                ? Tr::tr("This test makes %1 calls into the class, more than a game allows by default.").arg(test.calls)
                : QString()};
}

} // namespace duel
