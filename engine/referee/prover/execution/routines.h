#pragma once

#include "engine/referee/prover/execution/execution.h"

// Where execution begins, and how both versions of the region run.

namespace duel::proof {

/// Executes a routine of the original, with arbitrary arguments and in any state that the invariants allow. At the
/// region, it executes the mutant's version too.
void enter(Execution& run, const Routine& routine);
/// Executes only the region, in both versions, with arbitrary values in all variables.
void enterAtRegion(Execution& run, const Routine& routine);
/// Executes a routine on an object of its own, and then returns to the current state.
void runRoutine(Execution& run, const Routine& routine, const std::vector<Value>& arguments);
/// Notes how each version leaves the region, and goes on with the original.
void runBothVersions(Execution& run, const std::function<Term(const NodeList&)>& runVersion);

} // namespace duel::proof
