#include "engine/base/tr.h"
#include "engine/referee/prover/shadow.h"
#include "engine/referee/prover/symbolic_executor.h"

#include <algorithm>

namespace duel::proof {
namespace {

constexpr int roundsUnrolled = 16;

bool isCounting(const Node* operand) {
    return operand->type == "int" || operand->type == "long";
}

/// The integer comparisons in a loop's condition; none if the condition assigns or declares anything.
NodeList comparisonsIn(const Node* condition) {
    NodeList found;
    for (const Node& node : condition ? condition->subtree() : std::span<const Node>()) {
        if (targetOf(node) || node.kind == Kind::BindingPattern || node.kind == Kind::SwitchExpression ||
            node.kind == Kind::LambdaExpression || node.kind == Kind::Class)
            return {};
        if (node.kind == Kind::Binary && node.type == "boolean" && std::ranges::all_of(node.children, isCounting))
            found.push_back(&node);
    }
    return found;
}

} // namespace

void SymbolicExecutor::executeLoop(const Node& node) {
    executeAll(node.childrenWith(Role::Initializer));
    const Node* condition = node.child(Role::Condition);
    Loop loop{node,
              {},
              [&] { executeAll(node.childrenWith(Role::Body)); },
              [&] { executeAll(node.childrenWith(Role::Update)); }};
    if (node.kind == Kind::DoWhileLoop)
        loop.update = [&] { leaveIf(!test(*condition), Way::Break); };
    else if (condition)
        loop.test = [&] { return test(*condition); };
    repeat(loop);
}

void SymbolicExecutor::executeForEach(const Node& node) {
    const Node& variable = *node.child(Role::Parameter);
    const Value source = evaluate(*node.child(Role::Operand));
    requireObject(source.term);
    // Name the hidden locals after the loop variable, which is unique among nested loops.
    const QString over = "#over " + variable.label;
    const QString at = "#at " + variable.label;
    const auto local = [this](const QString& name) { return state_.locals.at(name); };
    const auto runBody = [&](const Value& item) {
        setLocal(variable.label, {convert(item, variable.symbol->type), variable.symbol->type});
        executeAll(node.childrenWith(Role::Body));
    };
    if (source.type.endsWith("[]")) {
        setLocal(over, source);
        setLocal(at, {terms_.number(0), "int"});
        const auto next = [&] {
            const Variable item = element(local(over), local(at).term);
            runBody({item.read(), item.type});
        };
        repeat({node, [&] { return z3::ult(local(at).term, terms_.arrayLength(local(over).term)); }, next,
                [&] {
                    setLocal(at, {local(at).term + terms_.number(1), "int"});
                },
                QStringList{over, at}});
        return;
    }
    const Sort sort = sortOf(variable.symbol->type);
    const QString itemType = sort == Sort::Reference ? variable.symbol->type : boxOf(sort);
    if (sort != Sort::Reference && !(source.type.startsWith("java.") && source.type.endsWith('<' + itemType + '>')))
        throw Unsupported{Tr::tr("a number taken from a value of type %1").arg(source.type)};
    setLocal(over, {callOut("iterator", {source.term}, Sort::Reference, SideEffect::Anything), "java.util.Iterator"});
    repeat({node, [&] { return callOut("hasNext", {local(over).term}, Sort::Boolean, SideEffect::Anything); },
            [&] {
                runBody(
                    {callOut("next " + itemType, {local(over).term}, Sort::Reference, SideEffect::Anything), itemType});
            },
            [] {}, QStringList{over}});
}

void SymbolicExecutor::repeat(const Loop& loop) {
    const std::size_t mark = exits_.size();
    if (state_.isDead())
        return;
    if (inDryRun_) {
        dryRunAnyIteration(loop);
    } else {
        if (forkDepth_ == frames_.size()) {
            trace_.regionLoops = true;
            for (int round = 0; task_.unrolls && round < roundsUnrolled; ++round)
                goRound(loop);
        }
        // A loop that is never entered must not change `State::world`.
        if (loop.test) {
            State before = state_;
            leaveIf(!loop.test(), Way::Break);
            before.reach = state_.reach;
            state_ = before;
        }
        if (task_.unrolls && forkDepth_ == frames_.size())
            trace_.unexhausted.push_back(state_.reach);
        else
            summarise(loop);
    }
    leave(Way::Stuck);
    resumeFromExits(mark, Way::Break);
}

void SymbolicExecutor::goRound(const Loop& loop) {
    if (loop.test)
        leaveIf(!loop.test(), Way::Break);
    const std::size_t mark = exits_.size();
    loop.body();
    resumeFromExits(mark, Way::Continue);
    for (const Node* above = loop.node.parent; above->kind == Kind::LabeledStatement; above = above->parent)
        resumeFromExits(mark, Way::Continue, above->label);
    loop.update();
}

/// Rehearses an iteration from an arbitrary state. The first iteration alone would miss effects: a variable that holds
/// `this` then may hold another object later.
void SymbolicExecutor::dryRunAnyIteration(const Loop& loop) {
    for (auto& [name, value] : state_.locals)
        value.term = terms_.fresh(value.term.get_sort());
    state_.heap.clear();
    goRound(loop);
}

/// Executes one arbitrary iteration, which stands for all of them, including the last. Its start state is an
/// uninterpreted function of all that the loop can read, constrained only by the guesses that are proved invariant.
void SymbolicExecutor::summarise(const Loop& loop) {
    if (state_.isDead())
        return;
    Effects effects = dryRun([&] { dryRunAnyIteration(loop); });
    // The mutant may write the field in a loop where the original does not.
    if (task_.shadowed && isGuarded())
        effects.places.insert(shadowOf(*task_.shadowed));
    const QString key = "loop " + keyOf(loop.node);
    QString name = key;
    Exprs inputs = localsIn(loop.node, name, loop.ownLocals);
    const Exprs heap = heapTerms(true);
    inputs.insert(inputs.end(), heap.begin(), heap.end());
    inputs.insert(inputs.end(), {state_.world, state_.stamp, frames_.back().receiver});
    const Term round = terms_.apply(name, inputs, terms_.token());

    const auto guesses = guessesFor(loop, effects);
    const auto hypothesisOf = [&](const QString& words) -> Hypothesis& { return hypothesis(key + ' ' + words, words); };
    for (const auto& [words, holds] : guesses)
        check(hypothesisOf(words), holds());

    state_.world = state_.stamp = round;
    if (effects.sideEffect != SideEffect::Reads)
        state_.contents = round;
    if (effects.sideEffect == SideEffect::Anything)
        forgetHeap(round);
    for (const Place& place : effects.places)
        store(place, terms_.apply("round " + place.name, {round}, state_.at(place, terms_).get_sort()));
    for (auto& [local, value] : state_.locals)
        if (effects.locals.contains(local))
            value.term = terms_.apply("round " + local, {round}, value.sort());
    Exprs assumed;
    for (const auto& [words, holds] : guesses)
        assumed.push_back(z3::implies(hypothesisOf(words).holds, holds()));
    leaveIf(!terms_.all(assumed), Way::Stuck);

    goRound(loop);
    for (const auto& [words, holds] : state_.isDead() ? decltype(guesses)() : guesses)
        check(hypothesisOf(words), holds());
}

std::vector<std::pair<QString, std::function<Term()>>> SymbolicExecutor::guessesFor(const Loop& loop,
                                                                                    const Effects& effects) {
    std::vector<std::pair<QString, std::function<Term()>>> guesses;
    std::set<QString> declared;
    for (const Node& node : loop.node.subtree())
        if (node.kind == Kind::Variable && (node.parent != &loop.node || node.role != Role::Initializer))
            declared.insert(node.label);
    for (const auto& [name, start] : state_.locals) {
        if (!effects.locals.contains(name) || declared.contains(name) || name.startsWith('#') ||
            (start.type != "int" && start.type != "long"))
            continue;
        const auto now = [this, name = name] { return state_.locals.at(name).term; };
        const Term first = start.term;
        const Term zero = terms_.zero(start.sort());
        guesses.emplace_back(Tr::tr("%1 never falls below its first value").arg(name), [=] { return now() >= first; });
        guesses.emplace_back(Tr::tr("%1 never rises above its first value").arg(name), [=] { return now() <= first; });
        guesses.emplace_back(Tr::tr("%1 is never negative").arg(name), [=] { return now() >= zero; });
    }
    for (const Node* comparison : comparisonsIn(loop.node.child(Role::Condition))) {
        const auto peek = [this](const Node* operand) {
            Term value = terms_.null();
            dryRun([&] { value = evaluateAs(*operand, "long"); });
            return value;
        };
        for (const bool swapped : {false, true}) {
            const Node* low = comparison->children.at(swapped ? 1 : 0);
            const Node* high = comparison->children.at(swapped ? 0 : 1);
            const auto textOf = [this](const Node* node) { return file().tree().text(*node).toString().simplified(); };
            guesses.emplace_back(Tr::tr("%1 is never above %2").arg(textOf(low), textOf(high)),
                                 [=] { return peek(low) <= peek(high); });
            guesses.emplace_back(Tr::tr("%1 is never more than 1 above %2").arg(textOf(low), textOf(high)),
                                 [=, this] { return peek(low) <= peek(high) + terms_.number(1, Sort::Long); });
        }
    }
    for (const Invariant& invariant : task_.invariants)
        if ((effects.sideEffect == SideEffect::Anything && !(invariant.field.isFinal && invariant.other.isFinal)) ||
            effects.places.contains(invariant.field) || effects.places.contains(invariant.other))
            guesses.emplace_back(invariant.words() + (isShadow(invariant.field) ? "'" : ""),
                                 [this, &invariant] { return invariant.holdsIn(state_, terms_); });
    return guesses;
}

} // namespace duel::proof
