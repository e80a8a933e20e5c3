#pragma once

#include "engine/judge/compiled_mutant.h"
#include "engine/judge/compiled_test.h"

namespace duel {

// Every verdict of games, puzzles, grading and the debrief comes from here. A kill must have the mutant as its cause:
//
// - A test that meets nothing that the mutant changes, not even through a constant, is not run, and the mutant
// survives.
// - A failure is confirmed by runs on the mutant and on the class, under one budget and in an order that nobody can
//   foresee. Whatever outlives a run, a test guesses that order less than once in 10,000 times.
// - A test that fails on the class in one of those runs is flaky, and kills nothing from then on.
//
// A test that does not fit a mutant, because it inlined a constant that changed, is first made to fit.

/// What one test does on each of the mutants. If it is flaky, that is every outcome.
std::vector<Outcome> outcomesOf(const JudgeContext& context, const std::vector<const CompiledMutant*>& mutants,
                                const CompiledTest& test);

/// What each test does on a mutant, in order, up to and including the first that kills it.
std::vector<Outcome> outcomesUntilKill(const JudgeContext& context, const CompiledMutant& mutant,
                                       const std::vector<const CompiledTest*>& tests);

inline Outcome outcomeOf(const JudgeContext& context, const CompiledMutant& mutant, const CompiledTest& test) {
    return outcomesOf(context, {&mutant}, test).front();
}

/// Whether the test, on the class, reaches something that the mutant changes.
bool executes(const CompiledTest& test, const CompiledMutant& mutant);

/// Whether it does so, or may meet the change in another way.
bool mayMeet(const CompiledTest& test, const CompiledMutant& mutant);

} // namespace duel
