#include "engine/referee/prover/terms.h"

#include "engine/base/tr.h"
#include "engine/mutation/shapes.h"

#include <bit>
#include <charconv>

namespace duel::proof {
namespace {

template <typename Real>
Real realIn(const QString& text) {
    const QByteArray bytes = text.toLatin1();
    Real value{};
    std::from_chars(bytes.begin(), bytes.end(), value);
    return value;
}

} // namespace

Sort sortOf(const QString& type) {
    if (type.contains('@'))
        throw Unsupported{Tr::tr("an annotated type")};
    return fromName<Sort>(type).value_or(Sort::Reference);
}

std::optional<Sort> boxedIn(const QString& type) {
    const QString primitive = unboxed(type);
    return primitive == type ? std::nullopt : fromName<Sort>(primitive);
}

QString boxOf(Sort sort) {
    return "java.lang." + (sort == Sort::Int ? "Integer" : sort == Sort::Char ? "Character" : identifierOf(sort));
}

unsigned widthOf(Sort sort) {
    constexpr std::array widths{0U, 1U, 8U, 16U, 16U, 32U, 64U, 32U, 64U};
    return widths.at(static_cast<int>(sort));
}

Terms::Terms() : reference_(context_.uninterpreted_sort("Reference")), token_(context_.uninterpreted_sort("Token")) {}

z3::sort Terms::sort(Sort sort) {
    if (isWhole(sort))
        return context_.bv_sort(widthOf(sort));
    if (isReal(sort))
        return sort == Sort::Float ? context_.fpa_sort<32>() : context_.fpa_sort<64>();
    return sort == Sort::Reference ? reference_ : context_.bool_sort();
}

Term Terms::apply(const QString& name, const Exprs& arguments, const z3::sort& result) {
    z3::sort_vector domain(context_);
    for (const Term& argument : arguments)
        domain.push_back(argument.get_sort());
    return context_.function(name.toUtf8().toPercentEncoding(" .$#").constData(), domain, result)(vectorOf(arguments));
}

Term Terms::count(const QString& name, const Exprs& arguments) {
    return z3::zext(apply(name, arguments, context_.bv_sort(widthOf(Sort::Int) - 1)), 1);
}

Term Terms::number(qint64 value, Sort sort) {
    return isWhole(sort) ? context_.bv_val(static_cast<int64_t>(value), widthOf(sort))
                         : parsed(QString::number(value), sort);
}

Term Terms::parsed(const QString& text, Sort sort) {
    if (sort == Sort::Boolean)
        return truth(text == "true");
    if (isWhole(sort))
        return number(sort == Sort::Char ? text.at(0).unicode() : text.toLongLong(), sort);
    const Term bits = sort == Sort::Float ? number(std::bit_cast<qint32>(realIn<float>(text)), Sort::Int)
                                          : number(std::bit_cast<qint64>(realIn<double>(text)), Sort::Long);
    return wrap(Z3_mk_fpa_to_fp_bv(context_, bits, this->sort(sort))).simplify();
}

Term Terms::zero(Sort sort) {
    if (sort == Sort::Reference)
        return null();
    return isWhole(sort) || isReal(sort) ? number(0, sort) : truth(false);
}

Term Terms::code(const QString& text) {
    return number(codes_.try_emplace(text, static_cast<int>(codes_.size())).first->second);
}

z3::expr_vector Terms::vectorOf(const Exprs& terms) {
    z3::expr_vector vector(context_);
    for (const Term& term : terms)
        vector.push_back(term);
    return vector;
}

QString spelled(const Term& value, Sort sort) {
    if (sort == Sort::Boolean)
        return value.is_true() ? "true" : "false";
    const unsigned unused = widthOf(Sort::Long) - widthOf(sort);
    const quint64 bits = value.get_numeral_uint64();
    return QString::number(sort == Sort::Char ? qint64(bits) : qint64(bits << unused) >> unused);
}

Term either(const Term& condition, const Term& then, const Term& otherwise) {
    return z3::eq(then, otherwise) ? then : Term(z3::ite(condition, then, otherwise));
}

Term identical(const Term& left, const Term& right) {
    if (z3::eq(left, right) || !z3::eq(left.get_sort(), right.get_sort()))
        return left.ctx().bool_val(z3::eq(left, right));
    return z3::to_expr(left.ctx(), Z3_mk_eq(left.ctx(), left, right));
}

} // namespace duel::proof
