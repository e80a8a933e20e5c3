#include "engine/judge/outcomes.h"

#include <algorithm>

namespace duel {
namespace {

bool fits(const CompiledTest& test, const CompiledMutant& mutant) {
    return !mutant.relinks && std::ranges::none_of(test.constants, [&](const QString& constant) {
        return mutant.changedConstants.contains(constant);
    });
}

/// Those of the tests that do not fit the mutant, compiled against it. One that does not compile is left out.
std::map<const CompiledTest*, TestClass> refitted(const Court& court, const CompiledMutant& mutant,
                                                  std::vector<const CompiledTest*> tests) {
    std::erase_if(tests, [&](const CompiledTest* test) { return fits(*test, mutant); });
    std::vector<Source> sources;
    sources.reserve(tests.size());
    for (const CompiledTest* test : tests)
        sources.push_back({test->source, SourceRole::Test});
    std::map<const CompiledTest*, TestClass> classes;
    compileEach(court.worker, sources, mutant.program, WithTree::No, court.stop,
                [&](std::size_t index, const Compilation& compilation) {
                    const TestClass& before = tests[index]->code;
                    if (compilation.succeeded())
                        classes[tests[index]] = {before.name, before.framework, compilation.classes};
                });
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
    const std::map<const CompiledTest*, TestClass> anew = refitted(court, mutant, tests);
    const auto outcomeFor = [&](const CompiledTest* test) {
        if (!test->passes)
            return Outcome::Unconfirmed;
        if (fits(*test, mutant))
            return runAndConfirm(court, mutant, *test, test->code);
        return anew.contains(test) ? runAndConfirm(court, mutant, *test, anew.at(test)) : Outcome::DoesNotCompile;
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
