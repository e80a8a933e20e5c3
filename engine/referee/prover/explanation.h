#pragma once

#include "engine/referee/prover/difference.h"
#include "engine/referee/prover/z3_solver.h"

namespace duel::proof {

/// The comparison that a change turns from `<` to `<=` or the like, so that only equal operands matter. Or null.
const Node* tieOf(const Change& change);

/// Why a region in which no difference can be observed has none, in a few sentences for a student.
QString explain(const Task& task, const Change& change, const Trace& trace, const Difference& difference,
                Z3Solver& solver, Terms& terms);

/// The same where a field may differ, but never when it is used.
QString explainShadow(const Task& task, const Change& change, const Z3Solver& solver);

} // namespace duel::proof
