#pragma once

#include "engine/referee/prover/real_bounds.h"

namespace duel::proof {

/// `Rough` uses uninterpreted functions for operations that are expensive to solve: products of variables, quotients,
/// remainders and all floating-point arithmetic. `Bounded` adds the signs and bounds of floating-point results. A proof
/// at either precision also holds for `Exact`.
enum class Precision { Rough, Bounded, Exact };

/// Java's binary numeric promotion.
Sort promoted(Sort left, Sort right);

/// Java's operations on primitive values. The caller must handle integer division by zero.
class Arithmetic {
public:
    /// Adds what is known about uninterpreted results to `facts`.
    Arithmetic(Terms& terms, Precision precision, Exprs& facts) : terms_(terms), precision_(precision), facts_(facts) {}

    Term cast(const Term& value, Sort from, Sort to);
    /// Both operands must already have the sort, even a shift's distance.
    Term calculate(const QString& op, const Term& left, const Term& right, Sort sort);
    Term compare(const QString& op, const Term& left, const Term& right, Sort sort);
    Term negate(const Term& value, Sort sort);

    // The methods of java.lang.Math.
    Term abs(const Term& value, Sort sort);
    Term extreme(bool greatest, const Term& left, const Term& right, Sort sort);
    Term root(const Term& square);
    Term floorMod(const Term& left, const Term& right, Sort sort);

    /// How many operations so far would have different terms at another precision.
    int expensiveOperations() const { return expensiveOperations_; }

private:
    Term calculateWhole(const QString& op, const Term& left, const Term& right, Sort sort);
    Term calculateReal(const QString& op, const Term& left, const Term& right, Sort sort);
    Term truncate(const Term& value, Sort from, Sort to);
    /// Whether to use an uninterpreted function for an operation on these operands.
    bool leavesOpen(const Exprs& operands);
    Term nearest() { return terms_.wrap(Z3_mk_fpa_rne(terms_.z3())); }

    Terms& terms_;
    Precision precision_;
    Exprs& facts_;
    int expensiveOperations_ = 0;
};

} // namespace duel::proof
