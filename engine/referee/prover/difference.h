#pragma once

#include "engine/referee/prover/execution/execution.h"

namespace duel::proof {

/// The conditions under which the two versions leave a region differently.
struct Difference {
    Exprs observable{}; ///< In the kind of exit, `State::world`, the heap, or a variable that is read later.
    std::map<QString, Exprs> unread{}; ///< In a variable or a field that nothing reads later, by its name.
};

Difference differenceIn(const Trace& trace, const Task& task, const Change& change, Terms& terms);

} // namespace duel::proof
