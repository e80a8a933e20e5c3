#include "engine/referee/prover/real_bounds.h"

namespace duel::proof {
namespace {

template <auto make>
Term ofReal(const Term& real) {
    return z3::to_expr(real.ctx(), make(real.ctx(), real));
}

constexpr auto isNan = ofReal<Z3_mk_fpa_is_nan>;
constexpr auto isNought = ofReal<Z3_mk_fpa_is_zero>;
constexpr auto magnitude = ofReal<Z3_mk_fpa_abs>;
constexpr auto opposite = ofReal<Z3_mk_fpa_neg>;

/// Both operands must be finite.
Term boundsOfSum(const Term& first, const Term& second, const Term& sum, const Term& small) {
    const Term cancels = isAtMost(first, opposite(second)) && isAtMost(opposite(second), first);
    return z3::ite(hasNoMinus(second), isAtMost(first, sum), isAtMost(sum, first)) && isNought(sum) == cancels &&
           z3::implies(hasNoMinus(first), hasNoMinus(sum) == isAtMost(opposite(second), first)) &&
           z3::implies(isAtMost(magnitude(second), small), isFinite(sum));
}

} // namespace

Term isFinite(const Term& real) {
    return !isNan(real) && !ofReal<Z3_mk_fpa_is_infinite>(real);
}

Term hasNoMinus(const Term& real) {
    return !isNan(real) && !ofReal<Z3_mk_fpa_is_negative>(real);
}

Term isAtMost(const Term& left, const Term& right) {
    return z3::to_expr(left.ctx(), Z3_mk_fpa_leq(left.ctx(), left, right));
}

Term boundsOf(const QString& op, const Term& left, const Term& right, const Term& result, Sort sort, Terms& terms) {
    const Term finite = isFinite(left) && isFinite(right);
    const Term spreadsNan = z3::implies(isNan(left) || isNan(right), isNan(result));
    if (op == "+" || op == "-") {
        // This is less than half the gap between the largest finite numbers, so adding it cannot overflow.
        const Term small = terms.parsed("1e30", sort);
        const Term second = op == "+" ? right : opposite(right);
        return spreadsNan && z3::implies(hasNoMinus(left) && hasNoMinus(second), hasNoMinus(result)) &&
               z3::implies(finite, !isNan(result) && boundsOfSum(left, second, result, small) &&
                                       boundsOfSum(second, left, result, small));
    }
    const Term one = terms.number(1, sort);
    const Term hasItsSign =
        spreadsNan && (isNan(result) || hasNoMinus(result) == (hasNoMinus(left) == hasNoMinus(right)));
    if (op == "/")
        return hasItsSign && z3::implies(finite && !isNought(right),
                                         !isNan(result) && z3::implies(isNought(left), isNought(result)) &&
                                             z3::implies(isAtMost(magnitude(left), magnitude(right)),
                                                         isAtMost(magnitude(result), one)));
    const auto shrinks = [&](const Term& factor, const Term& other) {
        return z3::implies(isNought(factor), isNought(result)) &&
               z3::implies(isAtMost(magnitude(factor), one), isAtMost(magnitude(result), magnitude(other)));
    };
    return hasItsSign && z3::implies(finite, !isNan(result) && shrinks(left, right) && shrinks(right, left));
}

Term boundsOfRoot(const Term& square, const Term& root) {
    return hasNoMinus(root) == hasNoMinus(square) && isNought(root) == isNought(square) &&
           (hasNoMinus(root) || isNought(root) || isNan(root));
}

} // namespace duel::proof
