#include "engine/referee/proof/invariants.h"

#include "engine/base/tr.h"

#include <algorithm>

namespace duel::proof {
namespace {

constexpr std::size_t mostFields = 12;
constexpr std::size_t mostBounds = 14;

bool isCounter(Sort sort) {
    return sort == Sort::Int || sort == Sort::Long;
}

/// Named constants first, since they are the likeliest limits.
std::vector<qint64> boundsIn(const Node& type) {
    std::vector<qint64> bounds{0, 1, -1};
    for (const Kind kind : {Kind::Variable, Kind::Literal}) {
        for (const Node& node : type.subtree()) {
            if (node.kind != kind || !isCounter(sortOf(node.type)) || (node.symbol && !node.symbol->constant))
                continue;
            const qint64 value = (node.symbol ? *node.symbol->constant : node.label).toLongLong();
            if (bounds.size() < mostBounds && std::ranges::count(bounds, value) == 0 && value == qint32(value))
                bounds.push_back(value);
        }
    }
    return bounds;
}

} // namespace

z3::expr Invariant::holdsIn(const State& state, Terms& terms) const {
    const z3::expr value = state.at(field, terms);
    const z3::expr second = state.at(other, terms);
    const z3::expr isZero = identical(value, terms.zero(field.sort));
    switch (form) {
    case Form::AtLeast:
        return value >= terms.number(bound, field.sort);
    case Form::AtMost:
        return value <= terms.number(bound, field.sort);
    case Form::NotNull:
        return !isZero;
    case Form::NotAbove:
        return value <= second;
    case Form::WithinLength:
        return value <= terms.arrayLength(second);
    case Form::WithinText:
        return value <= terms.stringLength(second);
    case Form::ZeroWith:
        break;
    }
    return z3::implies(identical(second, terms.zero(other.sort)), isZero);
}

QString Invariant::words() const {
    const auto zero = [](const Place& place) {
        return place.sort == Sort::Reference ? "null" : place.sort == Sort::Boolean ? "false" : "0";
    };
    const QString name = field.fieldName();
    switch (form) {
    case Form::AtLeast:
        return bound == 0 ? Tr::tr("%1 is never negative").arg(name)
                          : Tr::tr("%1 is never below %2").arg(name).arg(bound);
    case Form::AtMost:
        return Tr::tr("%1 is never above %2").arg(name).arg(bound);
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
            !member->child(Role::Annotation) && file.isWellMade(type))
            fields.push_back(field);
    for (const Node& node : file.tree().nodes())
        if (const Node* target = targetOf(node);
            target && (!isOwnMember(*target) || node.enclosing(Kind::LambdaExpression)))
            std::erase(fields, target->symbol);
    return fields;
}

Invariants guessInvariants(const Outline& file, const Node& type) {
    using Form = Invariant::Form;
    std::vector<const Symbol*> fields = guardedFields(file, type);
    std::erase_if(fields, [](const Symbol* field) { return isReal(sortOf(field->type)); });
    fields.resize(std::min(fields.size(), mostFields));
    const std::vector<qint64> bounds = boundsIn(type);
    Invariants guesses;
    for (const Symbol* first : fields) {
        const Place field = Place::of(*first, Place::Shape::Own);
        if (field.sort == Sort::Reference)
            guesses.push_back({Form::NotNull, field, field});
        for (const qint64 bound : isCounter(field.sort) ? bounds : std::vector<qint64>())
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

} // namespace duel::proof
