#pragma once

#include "engine/referee/prover/z3_solver.h"

namespace duel::proof {

/// Symbolically executes every entry point from which one of the target routines can be called.
void enterAllWaysTo(SymbolicExecutor& executor, const Outline& file, const Routines& targets);

/// The routines of a class that could break one of the invariants, or that use a field whose ghost appears in one.
Routines routinesAffecting(const Invariants& invariants, const Outline& file, const Node& type);

/// The guesses that every constructor establishes and every method preserves.
Invariants proveInvariants(const Invariants& guesses, const Outline& file, const Node& type, Fuel fuel,
                           const std::stop_token& stop);

} // namespace duel::proof
