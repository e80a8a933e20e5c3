#include "engine/base/tr.h"
#include "engine/referee/prover/symbolic_executor.h"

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

} // namespace

std::vector<Value> SymbolicExecutor::argumentsOf(const Node& call) {
    const QStringList types = parameterTypes(*call.symbol);
    const bool packs = packsArguments(call);
    if (packs && (types.isEmpty() || !types.back().endsWith("[]")))
        throw Unsupported{Tr::tr("the call of %1").arg(call.symbol->name)};
    std::vector<Value> arguments;
    for (qsizetype i = 0; const Node* argument : call.childrenWith(Role::Argument)) {
        const QString type = packs && i >= types.size() - 1 ? types.back().chopped(2) : types.at(i);
        arguments.push_back({evaluateAs(*argument, type), type});
        ++i;
    }
    return arguments;
}

Term SymbolicExecutor::call(const Node& node) {
    const Node& callee = *node.child(Role::Callee);
    const Symbol& symbol = *node.symbol;
    const bool chains = symbol.kind == SymbolKind::Constructor;
    if (chains && callee.kind != Kind::Identifier)
        throw Unsupported{Tr::tr("the call of %1").arg(file().tree().text(callee))};
    const Term receiver = chains ? self_ : objectOf(callee);
    const std::vector<Value> arguments = argumentsOf(node);
    requireObject(receiver);
    if (chains && callee.label == "super" && !extendsAClass(*frames_.back().routine->owner))
        return terms_.truth(false);
    if (const std::optional<Term> result = callPure(node, receiver, arguments))
        return *result;

    // The constructor that is called may start with a `super()` that the source does not show.
    const bool hidesSuper = chains && extendsAClass(*frames_.back().routine->owner);
    const Routine* routine = file().routineOf(&symbol);
    if (routine && !hidesSuper && canFollow(*routine, node)) {
        // The getter is also checked as an entry point, where it assumes the invariants, so they must hold here.
        if (!isDirect(node))
            checkInvariants();
        return follow(*routine, receiver, arguments);
    }
    if (chains && callee.label == "this")
        throw Unsupported{Tr::tr("the call of %1").arg(callee.label)};
    // Record only the original's calls: a mutant that makes other calls is found to differ anyway.
    if (routine && &file() == &task_.original)
        trace_.calledOut.insert(routine);
    Exprs inputs = transformed(arguments, &Value::term);
    if (!symbol.is("static"))
        inputs.push_back(z3::eq(receiver, self_) ? publishThis() : receiver);
    // `super.f()` runs other code than `f()`.
    const bool viaSuper = callee.kind == Kind::MemberSelect && callee.children.front()->label == "super";
    const QString name = signatureOf(node, arguments) + (viaSuper ? " super" : "");
    const Term contents = state_.contents;
    const Term result = callOut(name, inputs, sortOf(node.type), sideEffectOf(node, file()));
    knowResult(node, receiver, result);
    changeList(node, receiver, arguments, contents);
    return result;
}

bool SymbolicExecutor::canFollow(const Routine& routine, const Node& call) const {
    const bool isRunning = std::ranges::any_of(frames_, [&](const Frame& frame) {
        return frame.routine->node->symbol->name == routine.node->symbol->name &&
               frame.routine->node->symbol->type == routine.node->symbol->type;
    });
    if (isRunning || frames_.size() == mostFrames || packsArguments(call) || !file().isExact(routine))
        return false;
    const NodeList parameters = routine.node->childrenWith(Role::Parameter);
    if (!parameters.empty() && file().tree().text(*parameters.back()).contains(u"..."))
        return false;
    if (isDirect(call))
        return true;
    // Nothing is known of another object's fields, so check a routine with the region as an entry point.
    const auto holdsRegion = [&] {
        const Node* method = task_.region->original.front()->enclosing(Kind::Method);
        return method && method->label == routine.node->label;
    };
    return !routine.is("static") && !routine.isConstructor() && isGetter(routine) && !(task_.region && holdsRegion());
}

Term SymbolicExecutor::follow(const Routine& routine, const Term& receiver, const std::vector<Value>& arguments) {
    const std::map<QString, Value> locals = std::exchange(state_.locals, {});
    const std::set<QString> assigned = effects_.locals;
    const std::size_t mark = exits_.size();
    for (std::size_t i = 0; const Node* parameter : routine.node->childrenWith(Role::Parameter))
        setLocal(parameter->label, {arguments.at(i++).term, parameter->symbol->type});
    frames_.push_back({&file(), &routine, receiver});
    executeAll(routine.body);
    frames_.pop_back();

    const Sort sort = routine.isConstructor() ? Sort::Void : sortOf(resultType(*routine.node->symbol));
    if (sort != Sort::Void)
        leave(Way::Stuck);
    const Term result = resumeFromExits(mark, Way::Return).value_or(terms_.zero(sort));
    state_.locals = locals;
    for (auto exit = exits_.begin() + qsizetype(mark); exit != exits_.end(); ++exit)
        exit->state.locals = locals;
    effects_.locals = assigned;
    return result;
}

Term SymbolicExecutor::create(const Node& node) {
    if (node.child(Role::Operand) || node.child(Role::Member))
        throw Unsupported{node.child(Role::Member) ? Tr::tr("an anonymous class") : Tr::tr("a qualified new")};
    const QString& type = node.symbol->owner;
    initialiseClass(type);
    const std::vector<Value> arguments = argumentsOf(node);
    Exprs inputs = transformed(arguments, &Value::term);
    if (makesPlainException(node)) {
        const Term exception = allocate(type, inputs);
        know(isInstance(exception, type));
        return exception;
    }
    // A constructor that only this class calls is run only with the arguments of those calls.
    const Routine* routine = &file() == &task_.original ? file().routineOf(node.symbol) : nullptr;
    if (routine && !inDryRun_ && !file().isExposed(*routine)) {
        if (forkDepth_ || packsArguments(node) ||
            std::ranges::any_of(frames_, [](const Frame& frame) { return frame.routine->isConstructor(); }))
            trace_.calledOut.insert(routine);
        else
            run(*routine, arguments);
    }
    noteShadowedCreation(node, arguments, inputs);
    const Symbol* made = node.child(Role::Type)->symbol;
    if (!made || (type.contains('$') && !made->is("static")))
        inputs.push_back(publishThis());
    const Term object = callOut(signatureOf(node, arguments), inputs, Sort::Reference, sideEffectOf(node, file()));
    know(!identical(object, terms_.null()));
    return object;
}

Term SymbolicExecutor::createFunction(const Node& node) {
    QString key = QString("function %1 %2").arg(keyOf(node)).arg(twinsBefore(node, file().tree()));
    Exprs parts = localsIn(node, key);
    const Node* qualifier = node.kind == Kind::MemberReference ? node.children.front() : nullptr;
    const bool namesType =
        qualifier && (qualifier->kind > Kind::BindingPattern ||
                      (qualifier->symbol && qualifier->symbol->isType() && qualifier->kind != Kind::NewClass));
    if (qualifier && !namesType) {
        parts.push_back(evaluate(*qualifier).term);
        requireObject(parts.back());
    }
    parts.push_back(publishThis());
    return allocate(key, parts);
}

Term SymbolicExecutor::callOut(const QString& name, Exprs arguments, Sort result, SideEffect sideEffect) {
    effects_.sideEffect = std::max(effects_.sideEffect, sideEffect);
    if (sideEffect == SideEffect::Anything) {
        checkInvariants();
        const Exprs heap = heapTerms(!hidden_);
        arguments.insert(arguments.end(), heap.begin(), heap.end());
    }
    arguments.push_back(state_.world);
    const Term event = terms_.apply(name, arguments, terms_.token());
    state_.world = event;
    if (sideEffect != SideEffect::Reads)
        state_.contents = event;
    if (sideEffect == SideEffect::Anything) {
        forgetHeap(event);
        assumeInvariants();
    }
    leaveIf(terms_.apply("throws", {event}, Sort::Boolean), Way::Throw,
            terms_.apply("thrown", {event}, Sort::Reference));
    return result == Sort::Void ? terms_.truth(false) : terms_.apply("result", {event}, result);
}

Term SymbolicExecutor::allocate(const QString& name, Exprs parts) {
    parts.push_back(state_.stamp);
    state_.stamp = terms_.apply("next", {state_.stamp}, terms_.token());
    const Term object = terms_.apply(name, parts, Sort::Reference);
    know(!identical(object, terms_.null()));
    return object;
}

void SymbolicExecutor::initialiseClass(const QString& name) {
    if (name != frames_.front().routine->owner->symbol->owner && file().hasStaticWork(name))
        callOut("initialise " + name, {}, Sort::Void, SideEffect::Anything);
}

Exprs SymbolicExecutor::heapTerms(bool hiddenToo) {
    Exprs terms;
    for (const Place& place : task_.footprint.written)
        if (hiddenToo || place.shape != Place::Shape::Own)
            terms.push_back(state_.at(place, terms_));
    return terms;
}

void SymbolicExecutor::forgetHeap(const Term& epoch) {
    std::erase_if(state_.heap, [this](const auto& entry) {
        return !entry.first.isFinal && !(hidden_ && entry.first.shape == Place::Shape::Own);
    });
    state_.epoch = epoch;
}

} // namespace duel::proof
