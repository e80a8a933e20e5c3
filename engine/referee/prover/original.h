#pragma once

#include "engine/referee/prover/arithmetic.h"
#include "engine/referee/prover/invariants.h"

#include <stop_token>

namespace duel::proof {

/// A proof about the whole class gets this many times the effort of one about a region.
constexpr unsigned effortsForInvariants = 5;

/// What the proofs for all mutants of one file share.
struct Original {
    Outline file;
    /// By class and effort, without and with floating-point fields.
    std::map<std::tuple<const Node*, unsigned, bool>, Invariants> invariants{};

    /// They are proved when they are first asked for. Only `Bounded` includes floating-point fields.
    const Invariants& invariantsOf(const Node& type, Precision precision, unsigned effort, const std::stop_token& stop);
};

} // namespace duel::proof
