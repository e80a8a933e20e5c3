#pragma once

#include "engine/referee/prover/real_bounds.h"

namespace duel::proof {

/// `Rough` leaves open what the operations yield that are expensive to solve: products of variables, quotients,
/// remainders and all floating-point arithmetic. `Bounded` adds the signs and bounds of floating-point results. What is
/// proved of such terms holds of the exact ones too.
enum class Precision { Rough, Bounded, Exact };

/// The sort in which Java calculates with operands of these.
Sort promoted(Sort left, Sort right);

/// Java's operations on primitive values. Whoever divides whole numbers has seen to a divisor of zero.
class Arithmetic {
public:
    /// What is known of rough terms is added to the facts.
    Arithmetic(Terms& terms, Precision precision, Exprs& facts) : terms_(terms), precision_(precision), facts_(facts) {}

    Term cast(const Term& value, Sort from, Sort to);
    /// Both operands have the sort; so has a shift's distance.
    Term calculate(const QString& op, const Term& left, const Term& right, Sort sort);
    Term compare(const QString& op, const Term& left, const Term& right, Sort sort);
    Term negate(const Term& value, Sort sort);

    // Those of java.lang.Math.
    Term abs(const Term& value, Sort sort);
    Term extreme(bool greatest, const Term& left, const Term& right, Sort sort);
    Term floorMod(const Term& left, const Term& right, Sort sort);

    /// How many operations were made whose rough and exact terms differ.
    int expensiveOperations() const { return expensiveOperations_; }

private:
    Term calculateWhole(const QString& op, const Term& left, const Term& right, Sort sort);
    Term calculateReal(const QString& op, const Term& left, const Term& right, Sort sort);
    Term truncate(const Term& value, Sort from, Sort to);
    /// Whether an operation on these is to be left open.
    bool leavesOpen(const Exprs& operands);
    Term nearest() { return terms_.wrap(Z3_mk_fpa_rne(terms_.z3())); }

    Terms& terms_;
    Precision precision_;
    Exprs& facts_;
    RealBounds bounds_{terms_};
    int expensiveOperations_ = 0;
};

} // namespace duel::proof
