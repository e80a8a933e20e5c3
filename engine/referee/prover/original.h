#pragma once

#include "engine/referee/prover/arithmetic.h"
#include "engine/referee/prover/invariants.h"

#include <stop_token>

namespace duel::proof {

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
