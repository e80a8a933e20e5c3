#pragma once

#include "engine/referee/prover/z3_solver.h"

#include <map>
#include <tuple>

namespace duel::proof {

/// Symbolically executes every entry point from which one of the target routines can be called.
void enterAllWaysTo(SymbolicExecutor& executor, const Outline& file, const Routines& targets);

/// The routines of a class that could break one of the invariants, or that use a field whose ghost appears in one.
Routines routinesAffecting(const Invariants& invariants, const Outline& file, const Node& type);

/// A proof about the whole class gets this many times the effort of one about a region.
constexpr unsigned effortsForInvariants = 5;

/// The original file, and the results that the proofs for all its mutants share.
struct Original {
    Outline file;
    /// A cache, keyed by class, effort, and whether floating-point fields are included.
    std::map<std::tuple<const Node*, unsigned, bool>, Invariants> invariants{};

    /// Proves the class's invariants on first use. Only `Precision::Bounded` includes floating-point fields.
    const Invariants& invariantsOf(const Node& type, Precision precision, unsigned effort, const std::stop_token& stop);
};

} // namespace duel::proof
