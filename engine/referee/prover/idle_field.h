#pragma once

#include "engine/referee/prover/original.h"
#include "engine/referee/prover/regions.h"

namespace duel::proof {

/// Tries the rule of shadow.h on the first statement around a mutant's only change. Gives the reason if it holds.
std::optional<QString> proveFieldIdle(Original& original, const Outline& mutant, const Footprint& footprint,
                                      const Change& change, Terms& terms, unsigned effort, const std::stop_token& stop);

} // namespace duel::proof
