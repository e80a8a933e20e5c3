#include "engine/referee/prover/arithmetic.h"

#include <algorithm>
#include <limits>

namespace duel::proof {
namespace {

bool isNumeral(const Term& term) {
    return term.is_numeral() || (term.is_fpa() && Z3_is_numeral_ast(term.ctx(), term));
}

/// Evaluates an operation on numerals at once, so that a constant expression becomes one numeral.
Term folded(const Term& result, const Exprs& operands) {
    return std::ranges::all_of(operands, isNumeral) ? Term(result.simplify()) : result;
}

} // namespace

Sort promoted(Sort left, Sort right) {
    return std::max({left, right, Sort::Int});
}

bool Arithmetic::leavesOpen(const Exprs& operands) {
    const bool isExpensive = !std::ranges::all_of(operands, isNumeral);
    expensiveOperations_ += isExpensive ? 1 : 0;
    return isExpensive && precision_ != Precision::Exact;
}

Term Arithmetic::cast(const Term& value, Sort from, Sort to) {
    if (from == to)
        return value;
    if (isWhole(from) && isWhole(to)) {
        if (widthOf(to) <= widthOf(from))
            return folded(value.extract(widthOf(to) - 1, 0), {value});
        const unsigned more = widthOf(to) - widthOf(from);
        return folded(from == Sort::Char ? z3::zext(value, more) : z3::sext(value, more), {value});
    }
    if (from < Sort::Int || to < Sort::Int)
        return cast(cast(value, from, Sort::Int), Sort::Int, to);
    if (leavesOpen({value}))
        return terms_.apply("cast", {value}, to);
    if (isWhole(to))
        return folded(truncate(value, from, to), {value});
    const auto convert = isWhole(from) ? Z3_mk_fpa_to_fp_signed : Z3_mk_fpa_to_fp_float;
    return folded(terms_.wrap(convert(terms_.z3(), nearest(), value, terms_.sort(to))), {value});
}

Term Arithmetic::truncate(const Term& value, Sort from, Sort to) {
    const qint64 least = to == Sort::Int ? std::numeric_limits<qint32>::min() : std::numeric_limits<qint64>::min();
    const Term lowest = terms_.number(least, from);
    const Term towardsZero = terms_.wrap(Z3_mk_fpa_rtz(terms_.z3()));
    const Term within = terms_.wrap(Z3_mk_fpa_to_sbv(terms_.z3(), towardsZero, value, widthOf(to)));
    return z3::ite(
        compare("!=", value, value, from), terms_.zero(to),
        z3::ite(compare("<=", value, lowest, from), terms_.number(least, to),
                z3::ite(compare(">=", value, negate(lowest, from), from), terms_.number(~least, to), within)));
}

Term Arithmetic::calculate(const QString& op, const Term& left, const Term& right, Sort sort) {
    if (sort == Sort::Boolean)
        return op == "&" ? left && right : op == "|" ? left || right : !identical(left, right);
    return folded(isWhole(sort) ? calculateWhole(op, left, right, sort) : calculateReal(op, left, right, sort),
                  {left, right});
}

Term Arithmetic::calculateWhole(const QString& op, const Term& left, const Term& right, Sort sort) {
    if (op == "+" || op == "-")
        return op == "+" ? left + right : left - right;
    if (op == "&" || op == "|" || op == "^")
        return op == "&" ? left & right : op == "|" ? left | right : left ^ right;
    if (op == "*")
        return isNumeral(left) || isNumeral(right) || !leavesOpen({left, right})
                   ? left * right
                   : terms_.apply(op, {left, right}, sort);
    if (op != "/" && op != "%") {
        const Term distance = right & terms_.number(widthOf(sort) - 1, sort);
        return op == "<<" ? z3::shl(left, distance) : op == ">>" ? z3::ashr(left, distance) : z3::lshr(left, distance);
    }
    if (!leavesOpen({left, right}))
        return op == "/" ? left / right : z3::srem(left, right);
    const Term result = terms_.apply(op, {left, right}, sort);
    const Term zero = terms_.zero(sort);
    const z3::expr towardsZero =
        z3::ite(left >= zero, zero <= result && result <= left, left <= result && result <= zero);
    facts_.push_back(
        z3::implies(right > zero, op == "/" ? towardsZero : towardsZero && result < right && -right < result));
    return result;
}

Term Arithmetic::calculateReal(const QString& op, const Term& left, const Term& right, Sort sort) {
    if ((op == "*" || op == "/") && z3::eq(right, terms_.number(1, sort)))
        return left;
    // Z3's remainder is not Java's.
    if (op == "%")
        return terms_.apply(op, {left, right}, sort);
    if (leavesOpen({left, right})) {
        const Term result = terms_.apply(op, {left, right}, sort);
        if (precision_ == Precision::Bounded)
            facts_.push_back(boundsOf(op, left, right, result, sort, terms_));
        return result;
    }
    const auto make = op == "+" ? Z3_mk_fpa_add : op == "-" ? Z3_mk_fpa_sub : op == "*" ? Z3_mk_fpa_mul : Z3_mk_fpa_div;
    return terms_.wrap(make(terms_.z3(), nearest(), left, right));
}

Term Arithmetic::compare(const QString& op, const Term& left, const Term& right, Sort sort) {
    if (op == "!=")
        return !compare("==", left, right, sort);
    if (op == "==")
        return isReal(sort) ? terms_.wrap(Z3_mk_fpa_eq(terms_.z3(), left, right)) : identical(left, right);
    if (op.startsWith('>'))
        return compare('<' + op.mid(1), right, left, sort);
    if (isReal(sort))
        return terms_.wrap((op == "<" ? Z3_mk_fpa_lt : Z3_mk_fpa_leq)(terms_.z3(), left, right));
    return op == "<" ? left < right : left <= right;
}

Term Arithmetic::negate(const Term& value, Sort sort) {
    return folded(isReal(sort) ? terms_.wrap(Z3_mk_fpa_neg(terms_.z3(), value)) : -value, {value});
}

Term Arithmetic::abs(const Term& value, Sort sort) {
    return isReal(sort) ? terms_.wrap(Z3_mk_fpa_abs(terms_.z3(), value))
                        : z3::ite(value < terms_.zero(sort), -value, value);
}

Term Arithmetic::extreme(bool greatest, const Term& left, const Term& right, Sort sort) {
    Term takesLeft = compare(greatest ? ">" : "<", left, right, sort);
    if (isReal(sort)) {
        // The result is NaN if either operand is, and -0.0 is less than 0.0.
        const z3::expr negative = terms_.wrap(Z3_mk_fpa_is_negative(terms_.z3(), left));
        takesLeft = takesLeft || compare("!=", left, left, sort) ||
                    (compare("==", left, right, sort) && (greatest ? !negative : negative));
    }
    return z3::ite(takesLeft, left, right);
}

Term Arithmetic::root(const Term& square) {
    const Term result = terms_.apply("root", {square}, Sort::Double);
    if (precision_ != Precision::Rough)
        facts_.push_back(boundsOfRoot(square, result));
    return result;
}

Term Arithmetic::floorMod(const Term& left, const Term& right, Sort sort) {
    const Term rest = calculate("%", left, right, sort);
    const Term zero = terms_.zero(sort);
    return z3::ite(!identical(rest, zero) && (rest ^ right) < zero, rest + right, rest);
}

} // namespace duel::proof
