#pragma once

#include "engine/referee/prover/symbolic_executor.h"

namespace duel::proof {

/// When the two versions come out of a region differently.
struct Difference {
    Exprs observable{}; ///< In how they leave it, in the world, in the heap, or in a variable that is read later.
    std::map<QString, Exprs> unread{}; ///< In a variable or a field that nothing reads later, by its name.
};

Difference differenceIn(const Trace& trace, const Task& task, const Change& change, Terms& terms);

} // namespace duel::proof
