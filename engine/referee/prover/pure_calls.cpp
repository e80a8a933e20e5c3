#include "engine/referee/prover/symbolic_executor.h"

namespace duel::proof {
namespace {

const QString dateType = QStringLiteral("java.time.LocalDate");

} // namespace

std::optional<Term> SymbolicExecutor::callPure(const Node& call, const Term& receiver,
                                               const std::vector<Value>& arguments) {
    const Symbol& symbol = *call.symbol;
    const QString& name = symbol.name;
    const Exprs given = transformed(arguments, &Value::term);
    if (symbol.owner == "java.lang.Math")
        return callMath(name, arguments, sortOf(call.type));
    if (symbol.owner == stringType)
        return callString(call, receiver, given);
    if (symbol.owner == "java.util.Objects" && name == "requireNonNull" && given.size() == 1) {
        requireObject(given[0]);
        return given[0];
    }
    if (!given.empty() || symbol.is("static"))
        return searchList(call, receiver, arguments);
    if (symbol.owner == dateType && name.startsWith("get"))
        return terms_.apply(name, {receiver}, sortOf(call.type));
    const Node& callee = *call.child(Role::Callee);
    if (callee.kind == Kind::MemberSelect && isPlainContainer(*callee.children.front(), file())) {
        const Term size = terms_.count("size", {state_.contents, receiver});
        if (name == "size" || name == "length" || name == "isEmpty")
            return name == "isEmpty" ? identical(size, terms_.number(0)) : size;
    }
    const Node* record = file().classNamed(symbol.owner);
    if (record && record->symbol->kind == SymbolKind::Record && file().forbidsReflection() &&
        !file().routineOf(&symbol))
        for (const Node* member : record->childrenWith(Role::Member))
            if (member->isField() && member->label == name && !member->symbol->is("static"))
                return field(receiver, *member->symbol).read();
    return std::nullopt;
}

std::optional<Term> SymbolicExecutor::callMath(const QString& name, const std::vector<Value>& arguments, Sort sort) {
    const Exprs given = transformed(arguments, &Value::term);
    if (name == "abs")
        return arithmetic_.abs(given[0], sort);
    if (name == "min" || name == "max")
        return arithmetic_.extreme(name == "max", given[0], given[1], sort);
    if (name != "floorMod" || arguments[0].sort() != sort)
        return std::nullopt;
    raiseIf(identical(given[1], terms_.zero(sort)), "ArithmeticException", {constant("/ by zero", stringType)});
    return arithmetic_.floorMod(given[0], given[1], sort);
}

std::optional<Term> SymbolicExecutor::callString(const Node& call, const Term& receiver, const Exprs& given) {
    const QString& name = call.symbol->name;
    const Term length = terms_.stringLength(receiver);
    if (name == "length" || name == "isEmpty")
        return name == "length" ? length : identical(length, terms_.number(0));
    if (name == "equals" && call.child(Role::Argument)->type == stringType)
        return !identical(given[0], terms_.null()) && sameText(receiver, given[0]);
    if (name != "charAt")
        return std::nullopt;
    raiseIf(z3::uge(given[0], length), "StringIndexOutOfBoundsException", {receiver, given[0]});
    return terms_.apply("char", {terms_.textOf(receiver), given[0]}, Sort::Char);
}

void SymbolicExecutor::knowResult(const Node& call, const Term& receiver, const Term& result) {
    const QString& name = call.symbol->name;
    if ((name == "indexOf" || name == "lastIndexOf") && sideEffectOf(call, file()) == SideEffect::Reads)
        know(result >= terms_.number(-1));
    if (call.symbol->owner == dateType && (name == "plusWeeks" || name == "minusWeeks")) {
        const auto weekday = [this](const Term& date) { return terms_.apply("getDayOfWeek", {date}, Sort::Reference); };
        know(!identical(result, terms_.null()) && identical(weekday(result), weekday(receiver)));
    }
}

} // namespace duel::proof
