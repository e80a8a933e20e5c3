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

/// Whether the term is a finite numeral whose last bit is 0, so that round-to-even picks it in a tie.
bool isRoundNumeral(const Term& real) {
    return Z3_is_numeral_ast(real.ctx(), real) && isFinite(real).simplify().is_true() &&
           ofReal<Z3_mk_fpa_to_ieee_bv>(real).simplify().get_numeral_uint64() % 2 == 0;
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

Term RealBounds::of(const QString& op, const Term& left, const Term& right, const Term& result, Sort sort) {
    const Term finite = isFinite(left) && isFinite(right);
    if (op == "-" && isRoundNumeral(left))
        rooms_.push_back({left, right, result});
    if (op == "+" || op == "-") {
        const Term second = op == "+" ? right : opposite(right);
        return z3::implies(finite,
                           !isNan(result) && ofSum(left, second, result, sort) && ofSum(second, left, result, sort));
    }
    const Term one = terms_.number(1, sort);
    const Term hasItsSign = !isNan(result) && hasNoMinus(result) == (hasNoMinus(left) == hasNoMinus(right));
    if (op == "/")
        return z3::implies(finite && !isNought(right), hasItsSign && z3::implies(isNought(left), isNought(result)) &&
                                                           z3::implies(isAtMost(magnitude(left), magnitude(right)),
                                                                       isAtMost(magnitude(result), one)));
    const auto shrinks = [&](const Term& factor, const Term& other) {
        return z3::implies(isNought(factor), isNought(result)) &&
               z3::implies(isAtMost(magnitude(factor), one), isAtMost(magnitude(result), magnitude(other)));
    };
    return z3::implies(finite, hasItsSign && shrinks(left, right) && shrinks(right, left));
}

/// Both operands must be finite.
Term RealBounds::ofSum(const Term& first, const Term& second, const Term& sum, Sort sort) {
    // This is less than half the gap between the largest finite numbers, so adding it cannot overflow.
    const Term small = terms_.parsed("1e30", sort);
    const Term cancels = isAtMost(first, opposite(second)) && isAtMost(opposite(second), first);
    return z3::ite(hasNoMinus(second), isAtMost(first, sum), isAtMost(sum, first)) && isNought(sum) == cancels &&
           z3::implies(hasNoMinus(first), hasNoMinus(sum) == isAtMost(opposite(second), first)) &&
           z3::implies(isAtMost(magnitude(second), small), isFinite(sum)) && ofTopUp(first, second, sum);
}

/// Adding at most `capacity - taken` to `taken` cannot exceed `capacity`, although both results are rounded.
Term RealBounds::ofTopUp(const Term& taken, const Term& added, const Term& sum) {
    Exprs facts;
    for (const RemainingCapacity& room : rooms_)
        if (z3::eq(room.taken, taken))
            facts.emplace_back(
                z3::implies(hasNoMinus(taken) && isAtMost(taken, room.capacity) && isAtMost(added, room.left),
                            isAtMost(sum, room.capacity)));
    return terms_.all(facts);
}

} // namespace duel::proof
