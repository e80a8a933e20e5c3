#pragma once

#include "engine/referee/prover/z3_solver.h"

namespace duel::proof {

/// Enters every routine through which other code can get to the given ones.
void enterAllWaysTo(SymbolicExecutor& executor, const Outline& file, const Routines& targets);

/// The routines of a class that could break one of the invariants, or that use a field which has a shadow in them.
Routines keepersOf(const Invariants& invariants, const Outline& file, const Node& type);

/// Those of the guesses that every constructor sets up and every method keeps.
Invariants proveInvariants(const Invariants& guesses, const Outline& file, const Node& type, Fuel fuel,
                           const std::stop_token& stop);

} // namespace duel::proof
