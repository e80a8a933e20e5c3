#include "engine/referee/prover/execution/statements.h"

#include "engine/base/tr.h"
#include "engine/referee/prover/execution/expressions.h"
#include "engine/referee/prover/execution/heap.h"
#include "engine/referee/prover/execution/loops.h"
#include "engine/referee/prover/execution/outside_code.h"
#include "engine/referee/prover/execution/routines.h"
#include "engine/referee/prover/execution/values.h"
#include "engine/referee/prover/execution/variables.h"

#include <algorithm>

namespace duel::proof {
namespace {

void declare(Execution& run, const Node& variable) {
    const QString& type = variable.symbol->type;
    setLocal(run, variable.label, {run.terms.zero(sortOf(type)), type});
    if (const Node* first = variable.child(Role::Initializer))
        setLocal(run, variable.label, {evaluateAs(run, *first, type), type});
}

void initialise(Execution& run, const Node& member) {
    // An initialiser may declare locals with the same names as the constructor's parameters.
    const std::map<QString, Value> locals = std::exchange(run.state.locals, {});
    if (member.kind == Kind::Block)
        executeAll(run, member.children);
    else
        fieldOf(run, run.self, *member.symbol)
            .write(evaluateAs(run, *member.child(Role::Initializer), member.symbol->type));
    run.state.locals = locals;
}

void executeAssert(Execution& run, const Node& statement) {
    const auto fail = [&] {
        Exprs details;
        if (statement.children.size() > 1)
            details.push_back(evaluate(run, *statement.children.back()).term);
        const bool isPlain = details.empty() || isInert(statement.children.back()->type);
        const QString name = "assertion " + (details.empty() ? QString() : statement.children.back()->type);
        run.leave(Way::Throw, {},
                  isPlain ? allocate(run, name, details)
                          : callOut(run, name, details, Sort::Reference, SideEffect::Anything));
    };
    // A project's tests may run without assertions.
    run.branch(
        run.terms.apply("assertions are on", {}, Sort::Boolean),
        [&] {
            run.branch(
                evaluateAs(run, *statement.children.front(), "boolean"), [] {}, fail);
        },
        [] {});
}

void executeHandlers(Execution& run, const Node& statement, std::size_t mark) {
    State after = run.state;
    run.state.reach = run.terms.truth(false);
    const std::optional<Term> thrown = run.resumeFromExits(mark, Way::Throw);
    for (const Node* handler : thrown ? statement.childrenWith(Role::Catch) : NodeList()) {
        const Node& parameter = *handler->child(Role::Parameter);
        const Node* caught = parameter.child(Role::Type);
        Exprs fits;
        for (const Node* type : caught->kind == Kind::Other ? caught->children : NodeList{caught})
            fits.push_back(type->type == "java.lang.Throwable" ? run.terms.truth(true)
                                                               : isInstance(run, *thrown, type->type));
        State uncaught = run.state;
        uncaught.narrow(!run.terms.any(fits));
        run.state.narrow(run.terms.any(fits));
        setLocal(run, parameter.label, {*thrown, parameter.symbol->type});
        executeAll(run, handler->childrenWith(Role::Body));
        after = merged(run.state, after, run.terms);
        run.state = uncaught;
    }
    run.leave(Way::Throw, {}, thrown);
    run.state = after;
}

void executeTry(Execution& run, const Node& statement) {
    if (statement.child(Role::Initializer))
        throw Unsupported{Tr::tr("a try with resources")};
    const std::size_t mark = run.exits.size();
    executeAll(run, statement.childrenWith(Role::Body));
    executeHandlers(run, statement, mark);
    if (!statement.child(Role::Finally))
        return;

    run.leave(Way::Normal);
    const std::vector<Exit> pending = grouped({run.exits.begin() + qsizetype(mark), run.exits.end()}, run.terms);
    run.exits.erase(run.exits.begin() + qsizetype(mark), run.exits.end());
    for (const Exit& exit : pending) {
        run.state = exit.state;
        if (exit.way != Way::Stuck)
            executeAll(run, statement.childrenWith(Role::Finally));
        run.leave(exit.way, exit.label, exit.value);
    }
    run.resumeFromExits(mark, Way::Normal);
}

void execute(Execution& run, const Node& statement) {
    run.spendStep();
    const std::size_t mark = run.exits.size();
    if (statement.role == Role::Member) {
        initialise(run, statement);
        return;
    }
    switch (statement.kind) {
    case Kind::EmptyStatement:
        return;
    case Kind::Block:
        return executeAll(run, statement.children);
    case Kind::Variable:
        return declare(run, statement);
    case Kind::ExpressionStatement:
        evaluate(run, *statement.children.front());
        return;
    case Kind::If:
        return run.branch(
            evaluateCondition(run, *statement.child(Role::Condition)),
            [&] { executeAll(run, statement.childrenWith(Role::Body)); },
            [&] { executeAll(run, statement.childrenWith(Role::Else)); });
    case Kind::Switch:
        executeSwitch(run, statement);
        return;
    case Kind::WhileLoop:
    case Kind::DoWhileLoop:
    case Kind::ForLoop:
        return executeLoop(run, statement);
    case Kind::EnhancedForLoop:
        return executeForEach(run, statement);
    case Kind::LabeledStatement:
        executeAll(run, statement.children);
        run.resumeFromExits(mark, Way::Break, statement.label);
        return;
    case Kind::Break:
        return run.leave(Way::Break, statement.label);
    case Kind::Continue:
        return run.leave(Way::Continue, statement.label);
    case Kind::Yield:
        return run.leave(
            Way::Yield, {},
            evaluateAs(run, *statement.children.front(), statement.enclosing(Kind::SwitchExpression)->type));
    case Kind::Return:
        if (statement.children.empty())
            return run.leave(Way::Return);
        return run.leave(
            Way::Return, {},
            evaluateAs(run, *statement.children.front(), resultType(*statement.enclosing(Kind::Method)->symbol)));
    case Kind::Throw: {
        const Term thrown = evaluate(run, *statement.children.front()).term;
        requireObject(run, thrown);
        return run.leave(Way::Throw, {}, thrown);
    }
    case Kind::Try:
        return executeTry(run, statement);
    case Kind::Assert:
        return executeAssert(run, statement);
    default:
        throw Unsupported{statement.kind == Kind::Class ? Tr::tr("a local class") : Tr::tr("a synchronized block")};
    }
}

Term matches(Execution& run, const Node& branch, const Value& selector) {
    const NodeList labels = branch.childrenWith(Role::Operand);
    if (std::ranges::any_of(labels,
                            [](const Node* label) { return label->isPattern() || label->type == "<nulltype>"; }))
        throw Unsupported{Tr::tr("a switch on patterns")};
    Exprs equal;
    for (const Node* label : labels) {
        const Term value = evaluateAs(run, *label, selector.type);
        equal.push_back(selector.type == stringType ? sameText(run, selector.term, value)
                                                    : identical(selector.term, value));
    }
    return run.terms.any(equal);
}

} // namespace

void executeAll(Execution& run, const NodeList& code) {
    for (auto next = code.begin(); next != code.end() && !run.state.isDead();) {
        const NodeList* region =
            run.task.region && !run.forkDepth && !run.inDryRun ? &run.task.region->original : nullptr;
        if (region && run.task.endsAfterRegion && comesAfter(**next, *run.task.region))
            return run.leave(Way::Stuck);
        if (!region || std::mismatch(region->begin(), region->end(), next, code.end()).first != region->end()) {
            execute(run, **next++);
            continue;
        }
        runBothVersions(run, [&run](const NodeList& version) {
            executeAll(run, version);
            return run.terms.truth(false);
        });
        next += std::ssize(*region);
    }
}

Term executeSwitch(Execution& run, const Node& node) {
    // javac fills the tables of all switches on enums together, when the first one runs.
    if (!enumSwitchedOn(node).isEmpty())
        for (const QString& name : run.file().workingSwitchedEnums())
            initialiseClass(run, name);
    const Value chosen = evaluate(run, *node.children.front());
    const Value selector = boxedIn(chosen.type) ? unbox(run, chosen) : chosen;
    if (selector.sort() == Sort::Reference)
        requireObject(run, selector.term);
    const NodeList branches = node.childrenWith(Role::Case);
    Exprs conditions;
    for (const Node* branch : branches)
        conditions.push_back(matches(run, *branch, selector));
    const Term noneMatches = !run.terms.any(conditions);

    const std::size_t mark = run.exits.size();
    const State start = run.state;
    const auto enterIf = [&](const Term& condition) {
        State entering = start;
        entering.narrow(condition);
        run.state = merged(entering, run.state, run.terms);
    };
    run.state.reach = run.terms.truth(false);
    bool hasDefault = false;
    for (std::size_t i = 0; const Node* branch : branches) {
        const bool isDefault = !branch->child(Role::Operand);
        hasDefault |= isDefault;
        enterIf(isDefault ? noneMatches : conditions[i]);
        ++i;
        const Node* body = branch->child(Role::Body);
        if (!body) {
            executeAll(run, branch->statements());
        } else if (body->kind < Kind::Literal) {
            executeAll(run, {body});
            run.leave(node.kind == Kind::Switch ? Way::Break : Way::Stuck);
        } else if (node.kind == Kind::Switch) {
            evaluate(run, *body);
            run.leave(Way::Break);
        } else {
            run.leave(Way::Yield, {}, evaluateAs(run, *body, node.type));
        }
    }
    if (!hasDefault)
        enterIf(noneMatches);
    if (node.kind == Kind::Switch)
        return run.resumeFromExits(mark, Way::Break).value_or(run.terms.truth(false));
    run.leave(Way::Throw, {}, allocate(run, "no case", {}));
    return run.resumeFromExits(mark, Way::Yield).value_or(run.terms.zero(sortOf(node.type)));
}

} // namespace duel::proof
