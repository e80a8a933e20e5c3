#pragma once

#include "engine/base/collections.h"
#include "engine/base/enum_names.h"

#include <z3++.h>

#include <map>

/// The prover's internals. `prover.h` is the interface, and docs/prover.md explains the method.
namespace duel::proof {

/// Thrown to end an attempt at a proof. `construct` is a noun phrase, such as "a try with resources".
struct Unsupported {
    QString construct;
    bool isTooLong = false;
};

enum class Sort { Void, Boolean, Byte, Short, Char, Int, Long, Float, Double, Reference };

/// Takes a type name as javac prints it.
Sort sortOf(const QString& type);
/// `Int` for `java.lang.Integer`, and so on.
std::optional<Sort> boxedIn(const QString& type);
QString boxOf(Sort sort);
unsigned widthOf(Sort sort);
inline bool isWhole(Sort sort) {
    return sort >= Sort::Byte && sort <= Sort::Long;
}
inline bool isReal(Sort sort) {
    return sort == Sort::Float || sort == Sort::Double;
}

inline const QString stringType = QStringLiteral("java.lang.String");

/// A term that is copied, never moved: Z3 4.8's move assignment leaks the old term, and a context with such leaks takes
/// quadratic time to destroy.
class Term : public z3::expr {
public:
    Term(const z3::expr& term) : expr(term) {}
    Term(const Term&) = default;
    Term& operator=(const Term&) = default;
};

struct Value {
    Term term;
    QString type;

    Sort sort() const { return sortOf(type); }
};

using Exprs = std::vector<Term>;

/// Builds Z3 terms. References and tokens (which stand for histories) have uninterpreted sorts.
class Terms {
public:
    Terms();
    Q_DISABLE_COPY_MOVE(Terms)

    z3::context& z3() { return context_; }
    z3::sort sort(Sort sort);
    const z3::sort& token() const { return token_; }

    /// Applies the uninterpreted function with this name.
    Term apply(const QString& name, const Exprs& arguments, const z3::sort& result);
    Term apply(const QString& name, const Exprs& arguments, Sort result) {
        return apply(name, arguments, sort(result));
    }
    /// Like `apply`, for a result that is a non-negative `int`.
    Term count(const QString& name, const Exprs& arguments);
    Term fresh(const z3::sort& sort) { return apply(QString::number(++made_), {}, sort); }

    Term truth(bool value) { return context_.bool_val(value); }
    /// Works for integer and floating-point sorts.
    Term number(qint64 value, Sort sort = Sort::Int);
    /// The primitive value for which Java's `toString` writes this text.
    Term parsed(const QString& text, Sort sort);
    Term null() { return apply("null", {}, Sort::Reference); }
    /// A field's default value.
    Term zero(Sort sort);
    /// A number that is unique to this text.
    Term code(const QString& text);

    Term all(const Exprs& conditions) { return z3::mk_and(vectorOf(conditions)); }
    Term any(const Exprs& conditions) { return z3::mk_or(vectorOf(conditions)); }
    z3::expr_vector vectorOf(const Exprs& terms);
    /// Takes the result of a function of Z3's C interface.
    Term wrap(Z3_ast term) { return z3::to_expr(context_, term); }

    Term arrayLength(const Term& array) { return count("array length", {array}); }
    /// Stands for a string's characters, apart from its identity.
    Term textOf(const Term& string) { return apply("text", {string}, Sort::Int); }
    Term stringLength(const Term& string) { return count("text length", {textOf(string)}); }

private:
    z3::context context_;
    z3::sort reference_;
    z3::sort token_;
    std::map<QString, int> codes_;
    int made_ = 0;
};

/// A boolean or a whole number from a model, as Java would write it; a character as its number.
QString spelled(const Term& value, Sort sort);

/// Z3's `ite`, or the one term if both are the same.
Term either(const Term& condition, const Term& then, const Term& otherwise);
/// Identity, not Java's `==`: NaN equals itself, and 0.0 differs from -0.0.
Term identical(const Term& left, const Term& right);

} // namespace duel::proof
