#include "engine/referee/prover/execution/pure_calls.h"

#include "engine/referee/prover/execution/heap.h"
#include "engine/referee/prover/execution/values.h"

#include <QRegularExpression>

namespace duel::proof {
namespace {

/// Whether a method always returns, and its result is a number or a truth value that only its arguments decide.
bool isFunction(const Symbol& method) {
    static const QRegularExpression functions(
        R"(^java\.lang\.((Strict)?Math\.(cbrt|pow|exp|log(10)?|a?(sin|cos|tan)h?|atan2|hypot|floor|ceil|rint|round|signum|to(Radians|Degrees))|)"
        R"(Character\.(is(Digit|Letter(OrDigit)?|Whitespace|Alphabetic)|(is|to)(Upper|Lower)Case|getNumericValue|digit)|)"
        R"((Integer|Long|Float|Double)\.(compare|signum|bitCount|isNaN|isInfinite|isFinite))$)");
    return method.is("static") && (method.owner + '.' + method.name).contains(functions);
}

std::optional<Term> callMath(Execution& run, const QString& name, const std::vector<Value>& arguments, Sort sort) {
    const Exprs given = transformed(arguments, &Value::term);
    if (name == "abs")
        return run.arithmetic.abs(given[0], sort);
    if (name == "sqrt")
        return run.arithmetic.root(given[0]);
    if (name == "min" || name == "max")
        return run.arithmetic.extreme(name == "max", given[0], given[1], sort);
    if (name != "floorMod" || arguments[0].sort() != sort)
        return std::nullopt;
    raiseIf(run, identical(given[1], run.terms.zero(sort)), "ArithmeticException",
            {constant(run, "/ by zero", stringType)});
    return run.arithmetic.floorMod(given[0], given[1], sort);
}

std::optional<Term> callString(Execution& run, const Node& call, const Term& receiver, const Exprs& given) {
    const QString& name = call.symbol->name;
    const Term length = run.terms.stringLength(receiver);
    if (name == "length" || name == "isEmpty")
        return name == "length" ? length : identical(length, run.terms.number(0));
    if (name == "equals" && call.child(Role::Argument)->type == stringType)
        return !identical(given[0], run.terms.null()) && sameText(run, receiver, given[0]);
    if (name != "charAt")
        return std::nullopt;
    raiseIf(run, z3::uge(given[0], length), "StringIndexOutOfBoundsException", {receiver, given[0]});
    return run.terms.apply("char", {run.terms.textOf(receiver), given[0]}, Sort::Char);
}

} // namespace

std::optional<Term> callPure(Execution& run, const Node& call, const Term& receiver,
                             const std::vector<Value>& arguments) {
    const Symbol& symbol = *call.symbol;
    const QString& name = symbol.name;
    const Exprs given = transformed(arguments, &Value::term);
    if (isFunction(symbol))
        return run.terms.apply(symbol.owner + '.' + name + symbol.type, given, sortOf(call.type));
    if (symbol.owner == "java.lang.Math")
        return callMath(run, name, arguments, sortOf(call.type));
    if (symbol.owner == stringType)
        return callString(run, call, receiver, given);
    if (symbol.owner == "java.util.Objects" && name == "requireNonNull" && given.size() == 1) {
        requireObject(run, given[0]);
        return given[0];
    }
    if (!given.empty() || symbol.is("static"))
        return std::nullopt;
    const Node& callee = *call.child(Role::Callee);
    if (callee.kind == Kind::MemberSelect && isPlainContainer(*callee.children.front(), run.file())) {
        const Term size = run.terms.count("size", {run.state.contents, receiver});
        if (name == "size" || name == "length" || name == "isEmpty")
            return name == "isEmpty" ? identical(size, run.terms.number(0)) : size;
    }
    const Node* record = run.file().classNamed(symbol.owner);
    if (record && record->symbol->kind == SymbolKind::Record && run.file().forbidsReflection() &&
        !run.file().routineOf(&symbol))
        for (const Node* member : record->childrenWith(Role::Member))
            if (member->isField() && member->label == name && !member->symbol->is("static"))
                return fieldOf(run, receiver, *member->symbol).read();
    return std::nullopt;
}

void knowResult(Execution& run, const Node& call, const Term& result) {
    const QString& name = call.symbol->name;
    if ((name == "indexOf" || name == "lastIndexOf") && sideEffectOf(call, run.file()) == SideEffect::Reads)
        run.know(result >= run.terms.number(-1));
}

} // namespace duel::proof
