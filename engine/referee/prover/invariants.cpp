#include "engine/referee/prover/invariants.h"

#include "engine/base/tr.h"
#include "engine/referee/prover/real_bounds.h"

#include <algorithm>

namespace duel::proof {
namespace {

constexpr std::size_t mostFields = 12;
constexpr qsizetype mostBounds = 14;
constexpr qsizetype mostRealBounds = 4;

bool isCounter(Sort sort) {
    return sort == Sort::Int || sort == Sort::Long;
}

/// Candidate bounds from the class's numbers. Named constants come first, since they are the likeliest limits.
QStringList boundsIn(const Node& type) {
    QStringList bounds{"0", "1", "-1"};
    for (const Kind kind : {Kind::Variable, Kind::Literal}) {
        for (const Node& node : type.subtree()) {
            if (node.kind != kind || !isCounter(sortOf(node.type)) || (node.symbol && !node.symbol->constant))
                continue;
            if (const qint64 value = (node.symbol ? *node.symbol->constant : node.label).toLongLong();
                value == qint32(value))
                bounds << QString::number(value);
        }
    }
    bounds.removeDuplicates();
    return bounds.mid(0, mostBounds);
}

QStringList realBoundsIn(const Node& type) {
    QStringList bounds{"1.0"};
    for (const Node* member : type.childrenWith(Role::Member))
        if (member->isField() && member->symbol->constant && isReal(sortOf(member->type)))
            bounds << *member->symbol->constant;
    bounds.removeDuplicates();
    return bounds.mid(0, mostRealBounds);
}

Term isZero(const Term& value, Sort sort, Terms& terms) {
    return isReal(sort) ? terms.wrap(Z3_mk_fpa_is_zero(terms.z3(), value)) : identical(value, terms.zero(sort));
}

} // namespace

Term Invariant::holdsIn(const State& state, Terms& terms) const {
    const Term value = state.at(field, terms);
    const Term second = state.at(other, terms);
    switch (form) {
    case Form::AtLeast:
        return isReal(field.sort) ? hasNoMinus(value) : Term(value >= terms.parsed(bound, field.sort));
    case Form::AtMost:
        return isReal(field.sort) ? isAtMost(value, terms.parsed(bound, field.sort))
                                  : Term(value <= terms.parsed(bound, field.sort));
    case Form::Finite:
        return isFinite(value);
    case Form::NotNull:
        return !isZero(value, field.sort, terms);
    case Form::NotAbove:
        return value <= second;
    case Form::WithinLength:
        return value <= terms.arrayLength(second);
    case Form::WithinText:
        return value <= terms.stringLength(second);
    case Form::ZeroWith:
        break;
    }
    return z3::implies(isZero(second, other.sort, terms), isZero(value, field.sort, terms));
}

QString Invariant::words() const {
    const auto zero = [](const Place& place) {
        return place.sort == Sort::Reference ? "null" : place.sort == Sort::Boolean ? "false" : "0";
    };
    const QString name = field.fieldName();
    switch (form) {
    case Form::AtLeast:
        return bound == "0" ? Tr::tr("%1 is never negative").arg(name)
                            : Tr::tr("%1 is never below %2").arg(name).arg(bound);
    case Form::AtMost:
        return Tr::tr("%1 is never above %2").arg(name).arg(bound);
    case Form::Finite:
        return Tr::tr("%1 is always finite").arg(name);
    case Form::NotNull:
        return Tr::tr("%1 is never null").arg(name);
    case Form::NotAbove:
        return Tr::tr("%1 is never above %2").arg(name, other.fieldName());
    case Form::WithinLength:
    case Form::WithinText:
        return Tr::tr("%1 is never above the length of %2").arg(name, other.fieldName());
    case Form::ZeroWith:
        break;
    }
    return Tr::tr("%1 is %2 whenever %3 is %4").arg(name, zero(field), other.fieldName(), zero(other));
}

std::vector<const Symbol*> guardedFields(const Outline& file, const Node& type) {
    std::vector<const Symbol*> fields;
    for (const Node* member : type.childrenWith(Role::Member))
        if (const Symbol* field = member->isField() ? member->symbol : nullptr;
            field && field->is("private") && !field->is("static") && !field->is("transient") && !field->constant &&
            !member->child(Role::Annotation) && file.isAlwaysConstructed(type))
            fields.push_back(field);
    for (const Node& node : file.tree().nodes())
        if (const Node* target = targetOf(node); target && !isPlainUse(*target))
            std::erase(fields, target->symbol);
    return fields;
}

Invariants guessInvariants(const Outline& file, const Node& type) {
    using Form = Invariant::Form;
    std::vector<const Symbol*> fields = guardedFields(file, type);
    std::erase_if(fields, [](const Symbol* field) { return isReal(sortOf(field->type)); });
    fields.resize(std::min(fields.size(), mostFields));
    const QStringList bounds = boundsIn(type);
    Invariants guesses;
    for (const Symbol* first : fields) {
        const Place field = Place::of(*first, Place::Shape::Own);
        if (field.sort == Sort::Reference)
            guesses.push_back({Form::NotNull, field, field});
        for (const QString& bound : isCounter(field.sort) ? bounds : QStringList())
            guesses.insert(guesses.end(), {{Form::AtLeast, field, field, bound}, {Form::AtMost, field, field, bound}});
        for (const Symbol* second : fields) {
            const Place other = Place::of(*second, Place::Shape::Own);
            if (first == second)
                continue;
            guesses.push_back({Form::ZeroWith, field, other});
            if (isCounter(field.sort) && other.sort == field.sort)
                guesses.push_back({Form::NotAbove, field, other});
            if (field.sort == Sort::Int && (second->type.endsWith("[]") || second->type == stringType))
                guesses.push_back({second->type == stringType ? Form::WithinText : Form::WithinLength, field, other});
        }
    }
    return guesses;
}

Invariants guessRealInvariants(const Outline& file, const Node& type) {
    using Form = Invariant::Form;
    std::vector<const Symbol*> fields = guardedFields(file, type);
    std::erase_if(fields, [](const Symbol* field) { return !isReal(sortOf(field->type)); });
    fields.resize(std::min(fields.size(), mostFields));
    Invariants guesses;
    for (const Symbol* symbol : fields) {
        const Place field = Place::of(*symbol, Place::Shape::Own);
        guesses.insert(guesses.end(), {{Form::AtLeast, field, field, "0"}, {Form::Finite, field, field}});
        for (const QString& bound : realBoundsIn(type))
            guesses.push_back({Form::AtMost, field, field, bound});
    }
    return guesses;
}

} // namespace duel::proof
