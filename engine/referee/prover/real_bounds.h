#pragma once

#include "engine/referee/prover/terms.h"

namespace duel::proof {

// Predicates on floating-point terms. All are false for NaN.
Term isFinite(const Term& real);
/// True for 0.0, and false for -0.0.
Term hasNoMinus(const Term& real);
Term isAtMost(const Term& left, const Term& right);

/// Facts about IEEE results that hold despite rounding, and are far cheaper to solve than exact terms.
class RealBounds {
public:
    explicit RealBounds(Terms& terms) : terms_(terms) {}

    /// The facts about one result of `+`, `-`, `*` or `/`.
    Term of(const QString& op, const Term& left, const Term& right, const Term& result, Sort sort);

private:
    /// `left` is `capacity - taken`.
    struct RemainingCapacity {
        Term capacity;
        Term taken;
        Term left;
    };

    Term ofSum(const Term& first, const Term& second, const Term& sum, Sort sort);
    Term ofTopUp(const Term& taken, const Term& added, const Term& sum);

    Terms& terms_;
    std::vector<RemainingCapacity> rooms_;
};

} // namespace duel::proof
