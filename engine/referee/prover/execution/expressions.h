#pragma once

#include "engine/referee/prover/execution/execution.h"

// Java's expressions, in their order of evaluation.

namespace duel::proof {

Value evaluate(Execution& run, const Node& expression);
Term evaluateAs(Execution& run, const Node& expression, const QString& type);
Term evaluateCondition(Execution& run, const Node& condition);
Term concatenate(Execution& run, const Value& left, const Node& right, bool isConstant);

} // namespace duel::proof
