#include "engine/referee/referee.h"

#include "engine/base/stop.h"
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

/// A share of the time that is left, less what writing and checking a test takes.
std::optional<Millis> shareOfTime(const RefereeOptions& options, int percent) {
    constexpr Millis toCheckATest{600};
    if (!options.deadline)
        return std::nullopt;
    const auto left = std::chrono::floor<Millis>(*options.deadline - std::chrono::steady_clock::now());
    return std::max(Millis(1), (left - std::min(toCheckATest, left / 2)) * percent / 100);
}

Proof proveWithin(std::optional<Millis> time, const JudgeContext& context, const QString& mutantSource) {
    const Compilation mutant =
        compile(context.compiler(), {{mutantSource}}, context.subject.helpers(), WithTree::Yes, context.stop);
    const TimeLimit limit(time ? std::optional(std::chrono::steady_clock::now() + *time) : std::nullopt, context.stop);
    try {
        return mutant.succeeded() ? proverFor(context.subject).prove(*mutant.tree, limit.token()) : Proof();
    } catch (const Cancelled&) {
        throwIfStopped(context.stop);
        return {false, Tr::tr("The prover ran out of time.")};
    }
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

Decision referee(const JudgeContext& context, const QString& mutantSource, const RefereeOptions& options) {
    const auto mutant = admitMutant(context, mutantSource, std::nullopt);
    if (!mutant && mutant.rejection().reason == Reason::Unchanged)
        return {Ruling::Equivalent, {}, Tr::tr("The two compile to the same bytecode.")};
    if (!mutant)
        throw InputError(Tr::tr("The mutant does not compile.") + '\n' + mutant.rejection().message);

    // A short search kills most mutants. Next comes the prover. Then three quarters of the remaining effort go to tests
    // that a game accepts, and a quarter to longer ones.
    SearchOptions search{.seed = options.seed,
                         .effort = firstEffort,
                         .time = shareOfTime(options, 30),
                         .dialect = options.dialect,
                         .tests = options.tests};
    const SearchResult glance = findKillingTest(context, *mutant, search);
    if (glance.found)
        return {Ruling::Different, glance.found->source};
    const Proof proof = proveWithin(shareOfTime(options, 50), context, mutantSource);
    if (proof.holds)
        return {Ruling::Equivalent, {}, proof.reason};
    if (!glance.alikeMethods.isEmpty())
        return {
            Ruling::Equivalent,
            {},
            Tr::tr(
                "The change runs only within %1, where nothing depends on any input. Both versions were run, and print and return the same.")
                .arg(glance.alikeMethods.join(", "))};
    search.leads = proof.leads;
    const auto searchWith = [&](int quarters, int percentOfTime, int calls) {
        search.extraEffort = options.effort / 4 * quarters * 2 / 3;
        search.effort = options.deadline ? std::numeric_limits<int>::max() : options.effort / 4 * quarters;
        search.time = shareOfTime(options, percentOfTime);
        search.limits.calls = calls;
        return findKillingTest(context, *mutant, search);
    };
    const SearchResult usual = searchWith(3, 75, TestLimits().calls);
    if (usual.found)
        return {Ruling::Different, usual.found->source};
    const SearchResult longer = searchWith(1, 100, callsInALongTest);
    if (!longer.found)
        return {Ruling::Undecided, {}, whatWasTried(usual, usual.tries + longer.tries) + ' ' + proof.reason};
    const CompiledTest& test = longer.found->test;
    return {Ruling::Different, longer.found->source,
            test.calls > TestLimits().calls
                ? Tr::tr("This test makes %1 calls into the class, more than a game allows by default.").arg(test.calls)
                : QString()};
}

} // namespace duel
