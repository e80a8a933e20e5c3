#pragma once

#include "engine/referee/prover/execution/execution.h"

// Conversions and operators, on values that have been evaluated.

namespace duel::proof {

Term convert(Execution& run, const Value& value, const QString& type);
Value unbox(Execution& run, const Value& value);
Term constant(Execution& run, const QString& text, const QString& type);
Term enumConstant(Execution& run, const Symbol& symbol);
Value operate(Execution& run, const QString& op, const Value& left, const Value& right);
Value printable(Execution& run, const Value& value);
Term sameText(Execution& run, const Term& left, const Term& right);

} // namespace duel::proof
