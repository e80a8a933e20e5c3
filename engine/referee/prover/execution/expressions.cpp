#include "engine/referee/prover/execution/expressions.h"

#include "engine/base/tr.h"
#include "engine/referee/prover/execution/calls.h"
#include "engine/referee/prover/execution/heap.h"
#include "engine/referee/prover/execution/routines.h"
#include "engine/referee/prover/execution/statements.h"
#include "engine/referee/prover/execution/values.h"
#include "engine/referee/prover/execution/variables.h"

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

Term evaluateUnary(Execution& run, const Node& node) {
    const z3::expr operand = evaluateAs(run, *node.children.front(), node.type);
    if (node.label == "-x")
        return run.arithmetic.negate(operand, sortOf(node.type));
    return node.label == "!x" ? !operand : node.label == "~x" ? ~operand : operand;
}

Term evaluateBinary(Execution& run, const Node& node) {
    const Node& first = *node.children.front();
    const Node& second = *node.children.back();
    if (node.label == "&&" || node.label == "||") {
        const Term left = evaluateAs(run, first, "boolean");
        Term right = left;
        const Term goesOn = node.label == "&&" ? left : Term(!left);
        run.branch(
            goesOn, [&] { right = evaluateAs(run, second, "boolean"); }, [] {});
        return node.label == "&&" ? left && right : left || right;
    }
    if (node.type == stringType)
        return concatenate(run, evaluate(run, first), second, isConstantExpression(node));
    if (sortOf(first.type) == Sort::Reference && sortOf(second.type) == Sort::Reference &&
        isBinary(node, {"==", "!="})) {
        const Term left = evaluate(run, first).term;
        return run.arithmetic.compare(node.label, left, evaluate(run, second).term, Sort::Reference);
    }
    const Value left = unbox(run, evaluate(run, first));
    const Value right = unbox(run, evaluate(run, second));
    if (&node == run.task.tie && run.forkDepth && !run.inDryRun)
        run.trace.ties.push_back(run.state.reach && operate(run, "==", left, right).term);
    return operate(run, node.label, left, right).term;
}

Term evaluateConditional(Execution& run, const Node& node) {
    const Term condition = evaluateAs(run, *node.children.at(0), "boolean");
    Term then = condition;
    Term otherwise = condition;
    run.branch(
        condition, [&] { then = evaluateAs(run, *node.children.at(1), node.type); },
        [&] { otherwise = evaluateAs(run, *node.children.at(2), node.type); });
    return either(condition, then, otherwise);
}

Term evaluateCast(Execution& run, const Node& node) {
    const Node& inner = *node.child(Role::Operand);
    const Value operand = evaluate(run, inner);
    if (operand.sort() == Sort::Reference && sortOf(node.type) == Sort::Reference &&
        checkedTypeOf(inner) != checkedTypeOf(node))
        requireInstance(run, operand.term, checkedTypeOf(node));
    return convert(run, operand, node.type);
}

Term evaluateInstanceOf(Execution& run, const Node& node) {
    const Term object = evaluate(run, *node.child(Role::Operand)).term;
    const Node& pattern = *node.child(Role::Type);
    const Symbol* bound = pattern.kind == Kind::BindingPattern ? pattern.children.front()->symbol : nullptr;
    if (pattern.kind == Kind::DeconstructionPattern)
        throw Unsupported{Tr::tr("a record pattern")};
    if (bound)
        setLocal(run, bound->name, {object, bound->type});
    return !identical(object, run.terms.null()) &&
           isInstance(run, object, checkedTypeOf(bound ? *pattern.children.front() : pattern));
}

Term termOf(Execution& run, const Node& expression) {
    switch (expression.kind) {
    case Kind::Literal:
        return constant(run, expression.label, expression.type);
    case Kind::Parenthesized:
        return evaluateAs(run, *expression.children.front(), expression.type);
    case Kind::Identifier:
    case Kind::MemberSelect:
        return readName(run, expression);
    case Kind::ArrayAccess:
        return variableOf(run, expression).read();
    case Kind::Assignment:
    case Kind::CompoundAssignment:
        return assign(run, expression);
    case Kind::Unary:
        return targetOf(expression) ? assign(run, expression) : evaluateUnary(run, expression);
    case Kind::Binary:
        return evaluateBinary(run, expression);
    case Kind::ConditionalExpression:
        return evaluateConditional(run, expression);
    case Kind::SwitchExpression:
        return executeSwitch(run, expression);
    case Kind::TypeCast:
        return evaluateCast(run, expression);
    case Kind::InstanceOf:
        return evaluateInstanceOf(run, expression);
    case Kind::MethodInvocation:
        return call(run, expression);
    case Kind::NewClass:
        return create(run, expression);
    case Kind::NewArray:
        return createArray(run, expression);
    case Kind::LambdaExpression:
    case Kind::MemberReference:
        return createFunction(run, expression);
    default:
        throw Unsupported{Tr::tr("the expression %1").arg(run.file().tree().text(expression))};
    }
}

} // namespace

Value evaluate(Execution& run, const Node& expression) {
    run.spendStep();
    // An object stream reads and sets fields, even final ones, without naming them.
    if (isObjectStream(expression.type))
        throw Unsupported{Tr::tr("serialisation")};
    // javac casts a value with several bounds to any of them, wherever it needs to.
    if (checkedTypeOf(expression).contains('&'))
        throw Unsupported{Tr::tr("an expression of type %1").arg(checkedTypeOf(expression))};
    Value value{termOf(run, expression), QString(expression.type).replace("...", "[]")};
    if (!z3::eq(value.term.get_sort(), run.terms.sort(value.sort())))
        throw Unsupported{Tr::tr("an expression of type %1").arg(value.type)};
    if (value.sort() == Sort::Reference) {
        if (const QString cast = hiddenCastOf(expression); !cast.isEmpty())
            requireInstance(run, value.term, cast);
        Exprs choices{identical(value.term, run.terms.null())};
        for (const Symbol* each : run.file().constantsOf(checkedTypeOf(expression)))
            choices.push_back(identical(value.term, enumConstant(run, *each)));
        if (choices.size() > 1)
            run.know(run.terms.any(choices));
    }
    return value;
}

Term evaluateAs(Execution& run, const Node& expression, const QString& type) {
    return convert(run, evaluate(run, expression), type);
}

Term evaluateCondition(Execution& run, const Node& condition) {
    if (!run.task.region || run.forkDepth || run.inDryRun || run.task.region->original.front() != &condition)
        return evaluateAs(run, condition, "boolean");
    Term value = run.terms.truth(false);
    runBothVersions(run, [&](const NodeList& version) { return value = evaluateAs(run, *version.front(), "boolean"); });
    return value;
}

Term concatenate(Execution& run, const Value& left, const Node& right, bool isConstant) {
    const Value first = printable(run, left);
    const Value second = printable(run, evaluate(run, right));
    return allocate(run, QString("join %1 %2 %3").arg(first.type, second.type).arg(isConstant),
                    {first.term, second.term});
}

} // namespace duel::proof
