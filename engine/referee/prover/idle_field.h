#pragma once

#include "engine/referee/prover/original.h"
#include "engine/referee/prover/regions.h"

namespace duel::proof {

/// Tries the rule of shadow.h on the smallest statement around a mutant's only change. Returns why it holds.
std::optional<QString> proveFieldIdle(Original& original, const Outline& mutant, const Footprint& footprint,
                                      const Change& change, Terms& terms, unsigned effort, const std::stop_token& stop);

} // namespace duel::proof
