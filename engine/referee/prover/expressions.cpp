#include "engine/base/tr.h"
#include "engine/referee/prover/symbolic_executor.h"

#include <algorithm>

namespace duel::proof {
namespace {

/// This matters because Java interns constant strings: equal ones are the same object.
bool isConstantExpression(const Node& expression) {
    const bool hasConstantParts = std::ranges::all_of(expression.subtree(), [](const Node& node) {
        if (!node.symbol)
            return node.type != "<nulltype>" && node.kind != Kind::SwitchExpression;
        return node.symbol->constant || node.symbol->isType() || node.symbol->kind == SymbolKind::Package;
    });
    // A division is constant only if its divisor is not zero, so give up.
    const auto divides = [](const Node& node) { return isBinary(node, {"/", "%"}); };
    if (hasConstantParts && std::ranges::any_of(expression.subtree(), divides))
        throw Unsupported{Tr::tr("an expression of type %1").arg(expression.type)};
    return hasConstantParts;
}

} // namespace

Term SymbolicExecutor::test(const Node& condition) {
    if (!task_.region || forkDepth_ || inDryRun_ || task_.region->original.front() != &condition)
        return evaluateAs(condition, "boolean");
    Term value = terms_.truth(false);
    fork([&](const NodeList& version) { return value = evaluateAs(*version.front(), "boolean"); });
    return value;
}

Value SymbolicExecutor::evaluate(const Node& expression) {
    spendStep();
    // An object stream reads and sets fields, even final ones, without naming them.
    if (isObjectStream(expression.type))
        throw Unsupported{Tr::tr("serialisation")};
    // javac casts a value with several bounds to any of them, wherever it needs to.
    if (checkedTypeOf(expression).contains('&'))
        throw Unsupported{Tr::tr("an expression of type %1").arg(checkedTypeOf(expression))};
    Value value{termOf(expression), QString(expression.type).replace("...", "[]")};
    if (!z3::eq(value.term.get_sort(), terms_.sort(value.sort())))
        throw Unsupported{Tr::tr("an expression of type %1").arg(value.type)};
    if (value.sort() == Sort::Reference) {
        if (const QString cast = hiddenCastOf(expression); !cast.isEmpty())
            requireInstance(value.term, cast);
        Exprs choices{identical(value.term, terms_.null())};
        for (const Symbol* each : file().constantsOf(checkedTypeOf(expression)))
            choices.push_back(identical(value.term, enumConstant(*each)));
        if (choices.size() > 1)
            know(terms_.any(choices));
    }
    return value;
}

Term SymbolicExecutor::termOf(const Node& expression) {
    switch (expression.kind) {
    case Kind::Literal:
        return constant(expression.label, expression.type);
    case Kind::Parenthesized:
        return evaluateAs(*expression.children.front(), expression.type);
    case Kind::Identifier:
    case Kind::MemberSelect:
        return readName(expression);
    case Kind::ArrayAccess:
        return variableOf(expression).read();
    case Kind::Assignment:
    case Kind::CompoundAssignment:
        return assign(expression);
    case Kind::Unary:
        return targetOf(expression) ? assign(expression) : evaluateUnary(expression);
    case Kind::Binary:
        return evaluateBinary(expression);
    case Kind::ConditionalExpression:
        return evaluateConditional(expression);
    case Kind::SwitchExpression:
        return executeSwitch(expression);
    case Kind::TypeCast:
        return evaluateCast(expression);
    case Kind::InstanceOf:
        return evaluateInstanceOf(expression);
    case Kind::MethodInvocation:
        return call(expression);
    case Kind::NewClass:
        return create(expression);
    case Kind::NewArray:
        return createArray(expression);
    case Kind::LambdaExpression:
    case Kind::MemberReference:
        return createFunction(expression);
    default:
        throw Unsupported{Tr::tr("the expression %1").arg(file().tree().text(expression))};
    }
}

Term SymbolicExecutor::convert(const Value& value, const QString& type) {
    const Sort sort = sortOf(type);
    if (sort != Sort::Reference) {
        const Value plain = unboxed(value);
        return arithmetic_.cast(plain.term, plain.sort(), sort);
    }
    if (value.sort() == Sort::Reference)
        return value.term;
    const Sort inside = boxedIn(type).value_or(value.sort());
    const Term plain = arithmetic_.cast(value.term, value.sort(), inside);
    const Term box = allocate(boxOf(inside), {plain});
    know(identical(terms_.apply("in " + boxOf(inside), {box}, inside), plain));
    return box;
}

Value SymbolicExecutor::unboxed(const Value& value) {
    if (value.sort() != Sort::Reference)
        return value;
    const std::optional<Sort> inside = boxedIn(value.type);
    if (!inside)
        throw Unsupported{Tr::tr("a number taken from a value of type %1").arg(value.type)};
    requireObject(value.term);
    return {terms_.apply("in " + value.type, {value.term}, *inside), nameOf(*inside)};
}

Term SymbolicExecutor::constant(const QString& text, const QString& type) {
    if (sortOf(type) != Sort::Reference)
        return terms_.parsed(text, sortOf(type));
    if (type != stringType)
        return terms_.null();
    const Term string = terms_.apply("string", {terms_.code(text)}, Sort::Reference);
    know(!identical(string, terms_.null()) && identical(terms_.textOf(string), terms_.code(text)) &&
         identical(terms_.stringLength(string), terms_.number(text.size())));
    return string;
}

Term SymbolicExecutor::evaluateUnary(const Node& node) {
    const z3::expr operand = evaluateAs(*node.children.front(), node.type);
    if (node.label == "-x")
        return arithmetic_.negate(operand, sortOf(node.type));
    return node.label == "!x" ? !operand : node.label == "~x" ? ~operand : operand;
}

Term SymbolicExecutor::evaluateBinary(const Node& node) {
    const Node& first = *node.children.front();
    const Node& second = *node.children.back();
    if (node.label == "&&" || node.label == "||") {
        const Term left = evaluateAs(first, "boolean");
        Term right = left;
        const Term goesOn = node.label == "&&" ? left : Term(!left);
        branch(
            goesOn, [&] { right = evaluateAs(second, "boolean"); }, [] {});
        return node.label == "&&" ? left && right : left || right;
    }
    if (node.type == stringType)
        return concatenate(evaluate(first), second, isConstantExpression(node));
    if (sortOf(first.type) == Sort::Reference && sortOf(second.type) == Sort::Reference &&
        isBinary(node, {"==", "!="})) {
        const Term left = evaluate(first).term;
        return arithmetic_.compare(node.label, left, evaluate(second).term, Sort::Reference);
    }
    const Value left = unboxed(evaluate(first));
    const Value right = unboxed(evaluate(second));
    if (&node == task_.tie && forkDepth_ && !inDryRun_)
        trace_.ties.push_back(state_.reach && operate("==", left, right).term);
    return operate(node.label, left, right).term;
}

Value SymbolicExecutor::operate(const QString& op, const Value& left, const Value& right) {
    const bool shifts = op.startsWith("<<") || op.startsWith(">>");
    const Sort sort =
        left.sort() == Sort::Boolean ? Sort::Boolean : promoted(left.sort(), shifts ? Sort::Int : right.sort());
    const Term first = arithmetic_.cast(left.term, left.sort(), sort);
    const Term second = arithmetic_.cast(right.term, right.sort(), sort);
    if (isAmong(op, {"==", "!=", "<", "<=", ">", ">="}))
        return {arithmetic_.compare(op, first, second, sort), "boolean"};
    if (isWhole(sort) && (op == "/" || op == "%"))
        raiseIf(identical(second, terms_.zero(sort)), "ArithmeticException", {constant("/ by zero", stringType)});
    return {arithmetic_.calculate(op, first, second, sort), nameOf(sort)};
}

Term SymbolicExecutor::concatenate(const Value& left, const Node& right, bool isConstant) {
    const Value first = printable(left);
    const Value second = printable(evaluate(right));
    return allocate(QString("join %1 %2 %3").arg(first.type, second.type).arg(isConstant), {first.term, second.term});
}

Value SymbolicExecutor::printable(const Value& value) {
    if (isInert(value.type))
        return value;
    return {callOut("String.valueOf", {value.term}, Sort::Reference, SideEffect::Anything), stringType};
}

Term SymbolicExecutor::evaluateConditional(const Node& node) {
    const Term condition = evaluateAs(*node.children.at(0), "boolean");
    Term then = condition;
    Term otherwise = condition;
    branch(
        condition, [&] { then = evaluateAs(*node.children.at(1), node.type); },
        [&] { otherwise = evaluateAs(*node.children.at(2), node.type); });
    return either(condition, then, otherwise);
}

Term SymbolicExecutor::evaluateCast(const Node& node) {
    const Node& inner = *node.child(Role::Operand);
    const Value operand = evaluate(inner);
    if (operand.sort() == Sort::Reference && sortOf(node.type) == Sort::Reference &&
        checkedTypeOf(inner) != checkedTypeOf(node))
        requireInstance(operand.term, checkedTypeOf(node));
    return convert(operand, node.type);
}

void SymbolicExecutor::requireInstance(const Term& reference, const QString& type) {
    raiseIf(!identical(reference, terms_.null()) && !isInstance(reference, type), "ClassCastException",
            {reference, terms_.code(type)});
}

Term SymbolicExecutor::evaluateInstanceOf(const Node& node) {
    const Term object = evaluate(*node.child(Role::Operand)).term;
    const Node& pattern = *node.child(Role::Type);
    const Symbol* bound = pattern.kind == Kind::BindingPattern ? pattern.children.front()->symbol : nullptr;
    if (pattern.kind == Kind::DeconstructionPattern)
        throw Unsupported{Tr::tr("a record pattern")};
    if (bound)
        setLocal(bound->name, {object, bound->type});
    return !identical(object, terms_.null()) &&
           isInstance(object, checkedTypeOf(bound ? *pattern.children.front() : pattern));
}

Term SymbolicExecutor::isInstance(const Term& reference, const QString& type) {
    return terms_.apply("is " + type, {reference}, Sort::Boolean);
}

Term SymbolicExecutor::sameText(const Term& left, const Term& right) {
    for (const Term& string : {left, right})
        know(identical(identical(terms_.textOf(string), terms_.code("")),
                       identical(terms_.stringLength(string), terms_.number(0))));
    return identical(terms_.textOf(left), terms_.textOf(right));
}

} // namespace duel::proof
