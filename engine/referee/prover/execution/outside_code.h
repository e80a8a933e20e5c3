#pragma once

#include "engine/referee/prover/execution/execution.h"

// Code that is not followed. It may throw, never return, or call back into the class.

namespace duel::proof {

Term callOut(Execution& run, const QString& name, Exprs arguments, Sort result, SideEffect sideEffect);
void initialiseClass(Execution& run, const QString& name);
/// The heap that outside code can read; with `hiddenToo`, also the fields of `Execution::self`.
Exprs heapTerms(Execution& run, bool hiddenToo);
void forgetHeap(Execution& run, const Term& epoch);
void checkInvariants(Execution& run);
void assumeInvariants(Execution& run);

} // namespace duel::proof
