#pragma once

#include "engine/referee/proof/terms.h"

namespace duel::proof {

/// `Rough` leaves open what the operations yield that are dear to solve: products of variables, quotients, remainders
/// and all floating-point arithmetic. What is proved of rough terms holds of the exact ones too.
enum class Precision { Rough, Exact };

/// The sort in which Java calculates with operands of these.
Sort promoted(Sort left, Sort right = Sort::Int);

/// Java's operations on primitive values. Whoever divides whole numbers has seen to a divisor of zero.
class Arithmetic {
public:
    /// What is known of rough terms is added to the facts.
    Arithmetic(Terms& terms, Precision precision, Exprs& facts) : terms_(terms), precision_(precision), facts_(facts) {}

    z3::expr cast(const z3::expr& value, Sort from, Sort to);
    /// Both operands have the sort; so has a shift's distance.
    z3::expr calculate(const QString& op, const z3::expr& left, const z3::expr& right, Sort sort);
    z3::expr compare(const QString& op, const z3::expr& left, const z3::expr& right, Sort sort);
    z3::expr negate(const z3::expr& value, Sort sort);

    // Those of java.lang.Math.
    z3::expr abs(const z3::expr& value, Sort sort);
    z3::expr extreme(bool greatest, const z3::expr& left, const z3::expr& right, Sort sort);
    z3::expr floorMod(const z3::expr& left, const z3::expr& right, Sort sort);

    /// How many operations were made whose rough and exact terms differ.
    int dearOperations() const { return dearOperations_; }

private:
    z3::expr calculateWhole(const QString& op, const z3::expr& left, const z3::expr& right, Sort sort);
    z3::expr calculateReal(const QString& op, const z3::expr& left, const z3::expr& right, Sort sort);
    z3::expr truncate(const z3::expr& value, Sort from, Sort to);
    /// Whether an operation on these is to be left open.
    bool leavesOpen(const Exprs& operands);
    z3::expr nearest() { return terms_.wrap(Z3_mk_fpa_rne(terms_.z3())); }

    Terms& terms_;
    Precision precision_;
    Exprs& facts_;
    int dearOperations_ = 0;
};

} // namespace duel::proof
