#include "engine/judge/outcomes.h"

#include "engine/java/direct_call.h"
#include "engine/java/renaming.h"

#include <algorithm>

namespace duel {
namespace {

using Tests = std::span<const CompiledTest* const>;

bool fits(const CompiledTest& test, const CompiledMutant& mutant) {
    return !mutant.relinks && std::ranges::none_of(test.constants, [&](const QString& constant) {
        return mutant.changedConstants.contains(constant);
    });
}

/// The tests compiled against the mutant, in one batch, or none if any does not compile. Tests often share a name, so
/// in a batch each gets one of its own.
std::map<const CompiledTest*, TestClass> recompiled(const Court& court, const CompiledMutant& mutant, Tests tests) {
    const auto suffix = [&](std::size_t index) { return tests.size() > 1 ? QString("$$%1").arg(index) : QString(); };
    std::vector<Source> sources;
    for (const CompiledTest* test : tests)
        sources.push_back({withTypesRenamed(test->source, suffix(sources.size())), SourceRole::Test});

    std::map<const CompiledTest*, TestClass> classes;
    for (const ClassFile& file : compile(court.worker, sources, mutant.program, WithTree::No, court.stop).classes) {
        const TestClass& before = tests[file.source]->code;
        const TestClass after{before.name + suffix(file.source), before.framework};
        classes.try_emplace(tests[file.source], after).first->second.classes.push_back(file);
    }
    return classes;
}

bool wasSkipped(RunEnd end) {
    return end == RunEnd::Skipped || end == RunEnd::NoTest;
}

Outcome runAndConfirm(const Court& court, const CompiledMutant& mutant, const CompiledTest& test, const TestClass& code,
                      decltype(&runTest) run = callTest) {
    const RunEnd end = run(court.worker, mutant.program, code, test.budget, court.stop).end;
    if (end == RunEnd::Passed)
        return Outcome::Survived;
    if (wasSkipped(end))
        return Outcome::Skipped;
    // A class could tell whether JUnit calls it.
    if (run(court.worker, court.subject.program(), test.code, Budget::onClass(), court.stop).end != RunEnd::Passed)
        return run == runTest ? Outcome::Unconfirmed : runAndConfirm(court, mutant, test, code, runTest);
    if (end == RunEnd::OverBudget || end == RunEnd::OutOfTime)
        return Outcome::NeverEnded;
    if (end == RunEnd::OutOfMemory)
        return Outcome::OutOfMemory;
    // Only JUnit itself can tell a failure from an assumption that does not hold.
    const RunEnd again = runTest(court.worker, mutant.program, code, test.budget, court.stop).end;
    if (wasSkipped(again))
        return Outcome::Skipped;
    return again == RunEnd::Passed ? Outcome::Unconfirmed : Outcome::Failed;
}

} // namespace

std::vector<Outcome> outcomesUntilKill(const Court& court, const CompiledMutant& mutant,
                                       const std::vector<const CompiledTest*>& tests) {
    std::vector<const CompiledTest*> misfits;
    std::ranges::remove_copy_if(tests, std::back_inserter(misfits),
                                [&](const CompiledTest* test) { return fits(*test, mutant); });
    std::map<const CompiledTest*, TestClass> refitted;
    if (misfits.size() > 1)
        refitted = recompiled(court, mutant, misfits);

    const auto outcomeFor = [&](const CompiledTest* test) {
        if (!test->passes)
            return Outcome::Unconfirmed;
        if (fits(*test, mutant))
            return runAndConfirm(court, mutant, *test, test->code);
        if (!refitted.contains(test))
            refitted.merge(recompiled(court, mutant, {&test, 1}));
        return refitted.contains(test) ? runAndConfirm(court, mutant, *test, refitted.at(test))
                                       : Outcome::DoesNotCompile;
    };
    std::vector<Outcome> outcomes;
    for (const CompiledTest* test : tests)
        if (kills(outcomes.emplace_back(outcomeFor(test))))
            break;
    return outcomes;
}

bool executes(const CompiledTest& test, const CompiledMutant& mutant) {
    return std::ranges::any_of(mutant.probes,
                               [&](int probe) { return std::ranges::binary_search(test.probes, probe); });
}

} // namespace duel
