#include "engine/referee/prover/execution/calls.h"

#include "engine/base/tr.h"
#include "engine/referee/prover/execution/expressions.h"
#include "engine/referee/prover/execution/heap.h"
#include "engine/referee/prover/execution/outside_code.h"
#include "engine/referee/prover/execution/pure_calls.h"
#include "engine/referee/prover/execution/routines.h"
#include "engine/referee/prover/execution/statements.h"
#include "engine/referee/prover/execution/variables.h"

#include <algorithm>

namespace duel::proof {
namespace {

constexpr std::size_t mostFrames = 8;

/// Whether the call packs its last arguments into a varargs array.
bool packsArguments(const Node& call) {
    const QStringList types = parameterTypes(*call.symbol);
    const NodeList arguments = call.childrenWith(Role::Argument);
    if (types.size() != std::ssize(arguments))
        return true;
    return !types.isEmpty() && types.back().endsWith("[]") && arguments.back()->type != "<nulltype>" &&
           arguments.back()->type.count("[]") < types.back().count("[]");
}

/// Whether the routine writes only locals, and has no calls or loops.
bool isGetter(const Routine& routine) {
    return std::ranges::none_of(routine.node->subtree(), [](const Node& node) {
        const Node* target = targetOf(node);
        return (target && !isLocal(*target)) || node.isLoop() || node.kind == Kind::MethodInvocation ||
               node.kind == Kind::NewClass;
    });
}

/// The name of the uninterpreted function for a call. It includes every type that decides whether the arguments are
/// packed as varargs, and into which kind of array.
QString signatureOf(const Node& call, const std::vector<Value>& arguments) {
    QString name = call.symbol->owner + '.' + call.symbol->name + call.symbol->type;
    for (const Value& argument : arguments)
        name += ' ' + argument.type;
    if (const QStringList types = parameterTypes(*call.symbol); !types.isEmpty() && types.back().endsWith("[]")) {
        name += ' ' + call.type;
        for (const Node* part : call.children)
            name += ' ' + part->type + ' ' + part->erasure;
    }
    return name;
}

/// Counts the identical lambdas or method references before this one, to keep their objects distinct.
qsizetype twinsBefore(const Node& function, const SyntaxTree& tree) {
    return std::ranges::count_if(tree.nodes(), [&](const Node& node) {
        return node.kind == function.kind && node.range.start < function.range.start && sameCode(node, function);
    });
}

std::vector<Value> argumentsOf(Execution& run, const Node& call) {
    const QStringList types = parameterTypes(*call.symbol);
    const bool packs = packsArguments(call);
    if (packs && (types.isEmpty() || !types.back().endsWith("[]")))
        throw Unsupported{Tr::tr("the call of %1").arg(call.symbol->name)};
    std::vector<Value> arguments;
    for (qsizetype i = 0; const Node* argument : call.childrenWith(Role::Argument)) {
        const QString type = packs && i >= types.size() - 1 ? types.back().chopped(2) : types.at(i);
        arguments.push_back({evaluateAs(run, *argument, type), type});
        ++i;
    }
    return arguments;
}

bool canFollow(Execution& run, const Routine& routine, const Node& call) {
    const bool isRunning = std::ranges::any_of(run.frames, [&](const Frame& frame) {
        return frame.routine->node->symbol->name == routine.node->symbol->name &&
               frame.routine->node->symbol->type == routine.node->symbol->type;
    });
    if (isRunning || run.frames.size() == mostFrames || packsArguments(call) || !run.file().isExact(routine))
        return false;
    const NodeList parameters = routine.node->childrenWith(Role::Parameter);
    if (!parameters.empty() && run.file().tree().text(*parameters.back()).contains(u"..."))
        return false;
    if (isDirect(call))
        return true;
    // Nothing is known of another object's fields, so check a routine with the region as an entry point.
    const auto holdsRegion = [&] {
        const Node* method = run.task.region->original.front()->enclosing(Kind::Method);
        return method && method->label == routine.node->label;
    };
    return !routine.is("static") && !routine.isConstructor() && isGetter(routine) &&
           !(run.task.region && holdsRegion());
}

Term follow(Execution& run, const Routine& routine, const Term& receiver, const std::vector<Value>& arguments) {
    const std::map<QString, Value> locals = std::exchange(run.state.locals, {});
    const std::set<QString> assigned = run.effects.locals;
    const std::size_t mark = run.exits.size();
    for (std::size_t i = 0; const Node* parameter : routine.node->childrenWith(Role::Parameter))
        setLocal(run, parameter->label, {arguments.at(i++).term, parameter->symbol->type});
    run.frames.push_back({&run.file(), &routine, receiver});
    executeAll(run, routine.body);
    run.frames.pop_back();

    const Sort sort = routine.isConstructor() ? Sort::Void : sortOf(resultType(*routine.node->symbol));
    if (sort != Sort::Void)
        run.leave(Way::Stuck);
    const Term result = run.resumeFromExits(mark, Way::Return).value_or(run.terms.zero(sort));
    run.state.locals = locals;
    for (auto exit = run.exits.begin() + qsizetype(mark); exit != run.exits.end(); ++exit)
        exit->state.locals = locals;
    run.effects.locals = assigned;
    return result;
}

} // namespace

Term call(Execution& run, const Node& node) {
    const Node& callee = *node.child(Role::Callee);
    const Symbol& symbol = *node.symbol;
    const bool chains = symbol.kind == SymbolKind::Constructor;
    if (chains && callee.kind != Kind::Identifier)
        throw Unsupported{Tr::tr("the call of %1").arg(run.file().tree().text(callee))};
    const Term receiver = chains ? run.self : objectOf(run, callee);
    const std::vector<Value> arguments = argumentsOf(run, node);
    requireObject(run, receiver);
    if (chains && callee.label == "super" && !extendsAClass(*run.frames.back().routine->owner))
        return run.terms.truth(false);
    if (const std::optional<Term> result = callPure(run, node, receiver, arguments))
        return *result;

    // The constructor that is called may start with a `super()` that the source does not show.
    const bool hidesSuper = chains && extendsAClass(*run.frames.back().routine->owner);
    const Routine* routine = run.file().routineOf(&symbol);
    if (routine && !hidesSuper && canFollow(run, *routine, node)) {
        // The getter is also checked as an entry point, where it assumes the invariants, so they must hold here.
        if (!isDirect(node))
            checkInvariants(run);
        return follow(run, *routine, receiver, arguments);
    }
    if (chains && callee.label == "this")
        throw Unsupported{Tr::tr("the call of %1").arg(callee.label)};
    // Record only the original's calls: a mutant that makes other calls is found to differ anyway.
    if (routine && &run.file() == &run.task.original)
        run.trace.calledOut.insert(routine);
    Exprs inputs = transformed(arguments, &Value::term);
    if (!symbol.is("static"))
        inputs.push_back(z3::eq(receiver, run.self) ? publishThis(run) : receiver);
    // `super.f()` runs other code than `f()`.
    const bool viaSuper = callee.kind == Kind::MemberSelect && callee.children.front()->label == "super";
    const QString name = signatureOf(node, arguments) + (viaSuper ? " super" : "");
    const Term result = callOut(run, name, inputs, sortOf(node.type), sideEffectOf(node, run.file()));
    knowResult(run, node, result);
    return result;
}

Term create(Execution& run, const Node& node) {
    if (node.child(Role::Operand) || node.child(Role::Member))
        throw Unsupported{node.child(Role::Member) ? Tr::tr("an anonymous class") : Tr::tr("a qualified new")};
    const QString& type = node.symbol->owner;
    initialiseClass(run, type);
    const std::vector<Value> arguments = argumentsOf(run, node);
    Exprs inputs = transformed(arguments, &Value::term);
    if (makesPlainException(node)) {
        const Term exception = allocate(run, type, inputs);
        run.know(isInstance(run, exception, type));
        return exception;
    }
    // A constructor that only this class calls is run only with the arguments of those calls.
    const Routine* routine = &run.file() == &run.task.original ? run.file().routineOf(node.symbol) : nullptr;
    if (routine && !run.inDryRun && !run.file().isExposed(*routine)) {
        if (run.forkDepth || packsArguments(node) ||
            std::ranges::any_of(run.frames, [](const Frame& frame) { return frame.routine->isConstructor(); }))
            run.trace.calledOut.insert(routine);
        else
            runRoutine(run, *routine, arguments);
    }
    const Symbol* made = node.child(Role::Type)->symbol;
    if (!made || (type.contains('$') && !made->is("static")))
        inputs.push_back(publishThis(run));
    const Term object =
        callOut(run, signatureOf(node, arguments), inputs, Sort::Reference, sideEffectOf(node, run.file()));
    run.know(!identical(object, run.terms.null()));
    return object;
}

Term createFunction(Execution& run, const Node& node) {
    QString key = QString("function %1 %2").arg(run.keyOf(node)).arg(twinsBefore(node, run.file().tree()));
    Exprs parts = localsIn(run, node, key);
    const Node* qualifier = node.kind == Kind::MemberReference ? node.children.front() : nullptr;
    const bool namesType =
        qualifier && (qualifier->kind > Kind::BindingPattern ||
                      (qualifier->symbol && qualifier->symbol->isType() && qualifier->kind != Kind::NewClass));
    if (qualifier && !namesType) {
        parts.push_back(evaluate(run, *qualifier).term);
        requireObject(run, parts.back());
    }
    parts.push_back(publishThis(run));
    return allocate(run, key, parts);
}

} // namespace duel::proof
