#pragma once

#include "engine/referee/prover/difference.h"
#include "engine/referee/prover/z3_solver.h"

namespace duel::proof {

/// The comparison that the change turns from `<` to `<=` or the like, so that only a tie (equal operands) matters. Null
/// for any other change.
const Node* tieOf(const Change& change);

/// Explains a successful proof for a region, in a few sentences for a student.
QString explain(const Task& task, const Change& change, const Trace& trace, const Difference& difference,
                Z3Solver& solver, Terms& terms);

} // namespace duel::proof
