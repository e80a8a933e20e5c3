#pragma once

#include "engine/referee/prover/z3_solver.h"

#include <map>
#include <tuple>

namespace duel::proof {

/// Symbolically executes every entry point from which one of the target routines can be called.
void enterAllWaysTo(Execution& run, const Outline& file, const Routines& targets);

/// The original file, and the results that the proofs for all its mutants share.
struct Original {
    Outline file;
    /// A cache, keyed by class, effort, and whether floating-point fields are included.
    std::map<std::tuple<const Node*, unsigned, bool>, Invariants> invariants{};

    /// Proves the class's invariants on first use. Only `Precision::Bounded` includes floating-point fields.
    const Invariants& invariantsOf(const Node& type, Precision precision, unsigned effort, const std::stop_token& stop);
};

} // namespace duel::proof
