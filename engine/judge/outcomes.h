#pragma once

#include "engine/judge/compiled_mutant.h"
#include "engine/judge/compiled_test.h"

namespace duel {

// Every verdict of games, puzzles, grading and the debrief comes from here. A kill must be caused by the mutant:
//
// - If the change cannot affect a test, not even through a constant, the test is not run, and the mutant survives.
// - A failure is confirmed by runs on the mutant and on the class, under one budget and in a random order. Even with
//   state that outlives a run, a test guesses that order less than once in 10,000 times.
// - A test that fails on the class in one of those runs is flaky, and kills nothing from then on.
//
// A test that inlined a changed constant is first recompiled, or replaced by its version with open constants.

/// The test's outcome on each mutant. If the test is flaky, every outcome is `Flaky`. For each outcome, `thrown` gets
/// the start of what the test threw, or an empty text.
std::vector<Outcome> outcomesOf(const JudgeContext& context, const std::vector<const CompiledMutant*>& mutants,
                                const CompiledTest& test, QStringList* thrown = nullptr);

/// The same, by mutant.
std::map<const CompiledMutant*, Outcome> outcomeByMutant(const JudgeContext& context,
                                                         const std::vector<const CompiledMutant*>& mutants,
                                                         const CompiledTest& test);

/// Each test's outcome on the mutant, in order, up to and including the first kill.
std::vector<Outcome> outcomesUntilKill(const JudgeContext& context, const CompiledMutant& mutant,
                                       const std::vector<const CompiledTest*>& tests, QStringList* thrown = nullptr);

inline Outcome outcomeOf(const JudgeContext& context, const CompiledMutant& mutant, const CompiledTest& test) {
    return outcomesOf(context, {&mutant}, test).front();
}

/// Whether the test, on the class, reaches something that the mutant changes.
bool executes(const CompiledTest& test, const CompiledMutant& mutant);

/// Whether the change may affect the test, by being executed or in another way, such as through a constant.
bool mayBeAffected(const CompiledTest& test, const CompiledMutant& mutant);

} // namespace duel
