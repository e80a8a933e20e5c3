#include "engine/referee/prover/execution/loops.h"

#include "engine/base/tr.h"
#include "engine/referee/prover/execution/expressions.h"
#include "engine/referee/prover/execution/heap.h"
#include "engine/referee/prover/execution/outside_code.h"
#include "engine/referee/prover/execution/statements.h"
#include "engine/referee/prover/execution/values.h"
#include "engine/referee/prover/execution/variables.h"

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

/// Any kind of loop, in a common form. `test` is empty if no condition comes before the body.
struct Loop {
    const Node& node;
    std::function<Term()> test;
    std::function<void()> body;
    std::function<void()> update;
    QStringList ownLocals{}; ///< Hidden locals, such as a for-each loop's index.
};

void goRound(Execution& run, const Loop& loop) {
    if (loop.test)
        run.leaveIf(!loop.test(), Way::Break);
    const std::size_t mark = run.exits.size();
    loop.body();
    run.resumeFromExits(mark, Way::Continue);
    for (const Node* above = loop.node.parent; above->kind == Kind::LabeledStatement; above = above->parent)
        run.resumeFromExits(mark, Way::Continue, above->label);
    loop.update();
}

/// Rehearses an iteration from an arbitrary state. The first iteration alone would miss effects: a variable that holds
/// `this` then may hold another object later.
void dryRunAnyIteration(Execution& run, const Loop& loop) {
    for (auto& [name, value] : run.state.locals)
        value.term = run.terms.fresh(value.term.get_sort());
    run.state.heap.clear();
    goRound(run, loop);
}

std::vector<std::pair<QString, std::function<Term()>>> guessesFor(Execution& run, const Loop& loop,
                                                                  const Effects& effects) {
    std::vector<std::pair<QString, std::function<Term()>>> guesses;
    std::set<QString> declared;
    for (const Node& node : loop.node.subtree())
        if (node.kind == Kind::Variable && (node.parent != &loop.node || node.role != Role::Initializer))
            declared.insert(node.label);
    for (const auto& [name, start] : run.state.locals) {
        if (!effects.locals.contains(name) || declared.contains(name) || name.startsWith('#') ||
            (start.type != "int" && start.type != "long"))
            continue;
        const auto now = [&run, name = name] { return run.state.locals.at(name).term; };
        const Term first = start.term;
        const Term zero = run.terms.zero(start.sort());
        guesses.emplace_back(Tr::tr("%1 never falls below its first value").arg(name), [=] { return now() >= first; });
        guesses.emplace_back(Tr::tr("%1 never rises above its first value").arg(name), [=] { return now() <= first; });
        guesses.emplace_back(Tr::tr("%1 is never negative").arg(name), [=] { return now() >= zero; });
    }
    for (const Node* comparison : comparisonsIn(loop.node.child(Role::Condition))) {
        const QString type = comparison->children.front()->type == comparison->children.back()->type
                                 ? comparison->children.front()->type
                                 : "long";
        const auto peek = [&run, type](const Node* operand) {
            Term value = run.terms.null();
            run.dryRun([&] { value = evaluateAs(run, *operand, type); });
            return value;
        };
        for (const bool swapped : {false, true}) {
            const Node* low = comparison->children.at(swapped ? 1 : 0);
            const Node* high = comparison->children.at(swapped ? 0 : 1);
            const auto textOf = [&run](const Node* node) {
                return run.file().tree().text(*node).toString().simplified();
            };
            guesses.emplace_back(Tr::tr("%1 is never above %2").arg(textOf(low), textOf(high)),
                                 [=] { return peek(low) <= peek(high); });
            guesses.emplace_back(Tr::tr("%1 is never more than 1 above %2").arg(textOf(low), textOf(high)),
                                 [=] { return peek(low) <= peek(high) || peek(low) - 1 == peek(high); });
        }
    }
    for (const Invariant& invariant : run.task.invariants)
        if ((effects.sideEffect == SideEffect::Anything && !(invariant.field.isFinal && invariant.other.isFinal)) ||
            effects.places.contains(invariant.field) || effects.places.contains(invariant.other))
            guesses.emplace_back(invariant.words(),
                                 [&run, &invariant] { return invariant.holdsIn(run.state, run.terms); });
    return guesses;
}

/// Executes one arbitrary iteration, which stands for all of them, including the last. Its start state is an
/// uninterpreted function of all that the loop can read, constrained only by the guesses that are proved invariant.
void summarise(Execution& run, const Loop& loop) {
    if (run.state.isDead())
        return;
    const Effects effects = run.dryRun([&] { dryRunAnyIteration(run, loop); });
    const QString key = "loop " + run.keyOf(loop.node);
    QString name = key;
    Exprs inputs = localsIn(run, loop.node, name, loop.ownLocals);
    const Exprs heap = heapTerms(run, true);
    inputs.insert(inputs.end(), heap.begin(), heap.end());
    inputs.insert(inputs.end(), {run.state.world, run.state.stamp, run.frames.back().receiver});
    const Term round = run.terms.apply(name, inputs, run.terms.token());

    const auto guesses = guessesFor(run, loop, effects);
    const auto hypothesisOf = [&](const QString& words) -> Hypothesis& {
        return run.hypothesis(key + ' ' + words, words);
    };
    for (const auto& [words, holds] : guesses)
        run.check(hypothesisOf(words), holds());

    run.state.world = run.state.stamp = round;
    if (effects.sideEffect != SideEffect::Reads)
        run.state.contents = round;
    if (effects.sideEffect == SideEffect::Anything)
        forgetHeap(run, round);
    for (const Place& place : effects.places)
        store(run, place, run.terms.apply("round " + place.name, {round}, run.state.at(place, run.terms).get_sort()));
    for (auto& [local, value] : run.state.locals)
        if (effects.locals.contains(local))
            value.term = run.terms.apply("round " + local, {round}, value.sort());
    Exprs assumed;
    for (const auto& [words, holds] : guesses)
        assumed.push_back(z3::implies(hypothesisOf(words).holds, holds()));
    run.leaveIf(!run.terms.all(assumed), Way::Stuck);

    goRound(run, loop);
    for (const auto& [words, holds] : run.state.isDead() ? decltype(guesses)() : guesses)
        run.check(hypothesisOf(words), holds());
}

void repeat(Execution& run, const Loop& loop) {
    const std::size_t mark = run.exits.size();
    if (run.state.isDead())
        return;
    if (run.inDryRun) {
        dryRunAnyIteration(run, loop);
    } else {
        if (run.forkDepth == run.frames.size()) {
            run.trace.regionLoops = true;
            for (int round = 0; run.task.unrolls && round < roundsUnrolled; ++round)
                goRound(run, loop);
        }
        // A loop that is never entered must not change `State::world`.
        if (loop.test) {
            State before = run.state;
            run.leaveIf(!loop.test(), Way::Break);
            before.reach = run.state.reach;
            run.state = before;
        }
        if (run.task.unrolls && run.forkDepth == run.frames.size())
            run.trace.unexhausted.push_back(run.state.reach);
        else
            summarise(run, loop);
    }
    run.leave(Way::Stuck);
    run.resumeFromExits(mark, Way::Break);
}

} // namespace

void executeLoop(Execution& run, const Node& node) {
    executeAll(run, node.childrenWith(Role::Initializer));
    const Node* condition = node.child(Role::Condition);
    Loop loop{node,
              {},
              [&] { executeAll(run, node.childrenWith(Role::Body)); },
              [&] { executeAll(run, node.childrenWith(Role::Update)); }};
    if (node.kind == Kind::DoWhileLoop)
        loop.update = [&] { run.leaveIf(!evaluateCondition(run, *condition), Way::Break); };
    else if (condition)
        loop.test = [&] { return evaluateCondition(run, *condition); };
    repeat(run, loop);
}

void executeForEach(Execution& run, const Node& node) {
    const Node& variable = *node.child(Role::Parameter);
    const Value source = evaluate(run, *node.child(Role::Operand));
    requireObject(run, source.term);
    // Name the hidden locals after the loop variable, which is unique among nested loops.
    const QString over = "#over " + variable.label;
    const QString at = "#at " + variable.label;
    const auto local = [&run](const QString& name) { return run.state.locals.at(name); };
    const auto runBody = [&](const Value& item) {
        setLocal(run, variable.label, {convert(run, item, variable.symbol->type), variable.symbol->type});
        executeAll(run, node.childrenWith(Role::Body));
    };
    if (source.type.endsWith("[]")) {
        setLocal(run, over, source);
        setLocal(run, at, {run.terms.number(0), "int"});
        const auto next = [&] {
            const Variable item = elementOf(run, local(over), local(at).term);
            runBody({item.read(), item.type});
        };
        repeat(run, {node, [&] { return z3::ult(local(at).term, run.terms.arrayLength(local(over).term)); }, next,
                     [&] {
                         setLocal(run, at, {local(at).term + run.terms.number(1), "int"});
                     },
                     QStringList{over, at}});
        return;
    }
    const Sort sort = sortOf(variable.symbol->type);
    const QString itemType = sort == Sort::Reference ? variable.symbol->type : boxOf(sort);
    if (sort != Sort::Reference && !(source.type.startsWith("java.") && source.type.endsWith('<' + itemType + '>')))
        throw Unsupported{Tr::tr("a number taken from a value of type %1").arg(source.type)};
    setLocal(run, over,
             {callOut(run, "iterator", {source.term}, Sort::Reference, SideEffect::Anything), "java.util.Iterator"});
    repeat(run,
           {node, [&] { return callOut(run, "hasNext", {local(over).term}, Sort::Boolean, SideEffect::Anything); },
            [&] {
                runBody({callOut(run, "next " + itemType, {local(over).term}, Sort::Reference, SideEffect::Anything),
                         itemType});
            },
            [] {}, QStringList{over}});
}

} // namespace duel::proof
