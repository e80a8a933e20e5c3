#pragma once

#include "engine/referee/prover/terms.h"

namespace duel::proof {

// Predicates on floating-point terms. All are false for NaN.
Term isFinite(const Term& real);
/// True for 0.0, and false for -0.0.
Term hasNoMinus(const Term& real);
Term isAtMost(const Term& left, const Term& right);

// Facts about IEEE results that hold despite rounding, and are far cheaper to solve than exact terms.
/// Takes `+`, `-`, `*` or `/`.
Term boundsOf(const QString& op, const Term& left, const Term& right, const Term& result, Sort sort, Terms& terms);
Term boundsOfRoot(const Term& square, const Term& root);

} // namespace duel::proof
