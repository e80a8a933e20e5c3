#pragma once

#include "engine/judge/compiled_mutant.h"
#include "engine/judge/compiled_test.h"

namespace duel {

/// What each test does on a mutant, in order, up to and including the first that kills it.
///
/// A test that does not fit the mutant, because it inlined a constant that changed, is first compiled against it.
/// A kill is confirmed: the test must pass on the class again and, unless a budget stopped it, fail on the mutant
/// again.
std::vector<Outcome> outcomesUntilKill(const Court& court, const CompiledMutant& mutant,
                                       const std::vector<const CompiledTest*>& tests);

inline Outcome outcomeOf(const Court& court, const CompiledMutant& mutant, const CompiledTest& test) {
    return outcomesUntilKill(court, mutant, {&test}).front();
}

/// Whether the test, on the class, reaches something that the mutant changes.
bool executes(const CompiledTest& test, const CompiledMutant& mutant);

} // namespace duel
