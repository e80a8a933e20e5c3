#include "engine/base/tr.h"
#include "engine/referee/prover/symbolic_executor.h"

#include <algorithm>

namespace duel::proof {

void SymbolicExecutor::executeAll(const NodeList& code) {
    for (auto next = code.begin(); next != code.end() && !state_.isDead();) {
        const NodeList* region = task_.region && !forkDepth_ && !inDryRun_ ? &task_.region->original : nullptr;
        if (!region || std::mismatch(region->begin(), region->end(), next, code.end()).first != region->end()) {
            execute(**next++);
            continue;
        }
        fork([this](const NodeList& version) {
            executeAll(version);
            return terms_.truth(false);
        });
        next += std::ssize(*region);
    }
}

void SymbolicExecutor::execute(const Node& statement) {
    spendStep();
    const std::size_t mark = exits_.size();
    if (statement.role == Role::Member) {
        initialise(statement);
        return;
    }
    switch (statement.kind) {
    case Kind::EmptyStatement:
        return;
    case Kind::Block:
        return executeAll(statement.children);
    case Kind::Variable:
        return declare(statement);
    case Kind::ExpressionStatement:
        evaluate(*statement.children.front());
        return;
    case Kind::If:
        return branch(
            test(*statement.child(Role::Condition)), [&] { executeAll(statement.childrenWith(Role::Body)); },
            [&] { executeAll(statement.childrenWith(Role::Else)); });
    case Kind::Switch:
        executeSwitch(statement);
        return;
    case Kind::WhileLoop:
    case Kind::DoWhileLoop:
    case Kind::ForLoop:
        return executeLoop(statement);
    case Kind::EnhancedForLoop:
        return executeForEach(statement);
    case Kind::LabeledStatement:
        executeAll(statement.children);
        resumeFromExits(mark, Way::Break, statement.label);
        return;
    case Kind::Break:
        return leave(Way::Break, statement.label);
    case Kind::Continue:
        return leave(Way::Continue, statement.label);
    case Kind::Yield:
        return leave(Way::Yield, {},
                     evaluateAs(*statement.children.front(), statement.enclosing(Kind::SwitchExpression)->type));
    case Kind::Return:
        if (statement.children.empty())
            return leave(Way::Return);
        return leave(Way::Return, {},
                     evaluateAs(*statement.children.front(), resultType(*statement.enclosing(Kind::Method)->symbol)));
    case Kind::Throw: {
        const Term thrown = evaluate(*statement.children.front()).term;
        requireObject(thrown);
        return leave(Way::Throw, {}, thrown);
    }
    case Kind::Try:
        return executeTry(statement);
    case Kind::Assert:
        return executeAssert(statement);
    default:
        throw Unsupported{statement.kind == Kind::Class ? Tr::tr("a local class") : Tr::tr("a synchronized block")};
    }
}

void SymbolicExecutor::declare(const Node& variable) {
    const QString& type = variable.symbol->type;
    setLocal(variable.label, {terms_.zero(sortOf(type)), type});
    if (const Node* first = variable.child(Role::Initializer))
        setLocal(variable.label, {evaluateAs(*first, type), type});
}

void SymbolicExecutor::setLocal(const QString& name, const Value& value) {
    effects_.locals.insert(name);
    state_.locals.insert_or_assign(name, value);
}

void SymbolicExecutor::initialise(const Node& member) {
    // An initialiser may declare locals with the same names as the constructor's parameters.
    const std::map<QString, Value> locals = std::exchange(state_.locals, {});
    if (member.kind == Kind::Block)
        executeAll(member.children);
    else
        field(self_, *member.symbol).write(evaluateAs(*member.child(Role::Initializer), member.symbol->type));
    if (member.isField() && task_.footprint.lists.contains(Place::of(*member.symbol, Place::Shape::Own)))
        emptyList(*member.symbol);
    state_.locals = locals;
}

void SymbolicExecutor::executeAssert(const Node& statement) {
    const auto fail = [&] {
        Exprs details;
        if (statement.children.size() > 1)
            details.push_back(evaluate(*statement.children.back()).term);
        const bool isPlain = details.empty() || isInert(statement.children.back()->type);
        const QString name = "assertion " + (details.empty() ? QString() : statement.children.back()->type);
        leave(Way::Throw, {},
              isPlain ? allocate(name, details) : callOut(name, details, Sort::Reference, SideEffect::Anything));
    };
    // A project's tests may run without assertions.
    branch(
        terms_.apply("assertions are on", {}, Sort::Boolean),
        [&] {
            branch(
                evaluateAs(*statement.children.front(), "boolean"), [] {}, fail);
        },
        [] {});
}

void SymbolicExecutor::executeTry(const Node& statement) {
    if (statement.child(Role::Initializer))
        throw Unsupported{Tr::tr("a try with resources")};
    const std::size_t mark = exits_.size();
    executeAll(statement.childrenWith(Role::Body));
    executeHandlers(statement, mark);
    if (!statement.child(Role::Finally))
        return;

    leave(Way::Normal);
    const std::vector<Exit> pending = grouped({exits_.begin() + qsizetype(mark), exits_.end()}, terms_);
    exits_.erase(exits_.begin() + qsizetype(mark), exits_.end());
    for (const Exit& exit : pending) {
        state_ = exit.state;
        if (exit.way != Way::Stuck)
            executeAll(statement.childrenWith(Role::Finally));
        leave(exit.way, exit.label, exit.value);
    }
    resumeFromExits(mark, Way::Normal);
}

void SymbolicExecutor::executeHandlers(const Node& statement, std::size_t mark) {
    State after = state_;
    state_.reach = terms_.truth(false);
    const std::optional<Term> thrown = resumeFromExits(mark, Way::Throw);
    for (const Node* handler : thrown ? statement.childrenWith(Role::Catch) : NodeList()) {
        const Node& parameter = *handler->child(Role::Parameter);
        const Node* caught = parameter.child(Role::Type);
        Exprs fits;
        for (const Node* type : caught->kind == Kind::Other ? caught->children : NodeList{caught})
            fits.push_back(type->type == "java.lang.Throwable" ? terms_.truth(true) : isInstance(*thrown, type->type));
        State uncaught = state_;
        uncaught.narrow(!terms_.any(fits));
        state_.narrow(terms_.any(fits));
        setLocal(parameter.label, {*thrown, parameter.symbol->type});
        executeAll(handler->childrenWith(Role::Body));
        after = merged(state_, after, terms_);
        state_ = uncaught;
    }
    leave(Way::Throw, {}, thrown);
    state_ = after;
}

Term SymbolicExecutor::executeSwitch(const Node& node) {
    // javac fills the tables of all switches on enums together, when the first one runs.
    if (!enumSwitchedOn(node).isEmpty())
        for (const QString& name : file().workingSwitchedEnums())
            initialiseClass(name);
    const Value chosen = evaluate(*node.children.front());
    const Value selector = boxedIn(chosen.type) ? unboxed(chosen) : chosen;
    if (selector.sort() == Sort::Reference)
        requireObject(selector.term);
    const NodeList branches = node.childrenWith(Role::Case);
    Exprs conditions;
    for (const Node* branch : branches)
        conditions.push_back(matches(*branch, selector));
    const Term noneMatches = !terms_.any(conditions);

    const std::size_t mark = exits_.size();
    const State start = state_;
    const auto enterIf = [&](const Term& condition) {
        State entering = start;
        entering.narrow(condition);
        state_ = merged(entering, state_, terms_);
    };
    state_.reach = terms_.truth(false);
    bool hasDefault = false;
    for (std::size_t i = 0; const Node* branch : branches) {
        const bool isDefault = !branch->child(Role::Operand);
        hasDefault |= isDefault;
        enterIf(isDefault ? noneMatches : conditions[i]);
        ++i;
        const Node* body = branch->child(Role::Body);
        if (!body) {
            executeAll(branch->statements());
        } else if (body->kind < Kind::Literal) {
            executeAll({body});
            leave(node.kind == Kind::Switch ? Way::Break : Way::Stuck);
        } else if (node.kind == Kind::Switch) {
            evaluate(*body);
            leave(Way::Break);
        } else {
            leave(Way::Yield, {}, evaluateAs(*body, node.type));
        }
    }
    if (!hasDefault)
        enterIf(noneMatches);
    if (node.kind == Kind::Switch)
        return resumeFromExits(mark, Way::Break).value_or(terms_.truth(false));
    leave(Way::Throw, {}, allocate("no case", {}));
    return resumeFromExits(mark, Way::Yield).value_or(terms_.zero(sortOf(node.type)));
}

Term SymbolicExecutor::matches(const Node& branch, const Value& selector) {
    const NodeList labels = branch.childrenWith(Role::Operand);
    if (std::ranges::any_of(labels,
                            [](const Node* label) { return label->isPattern() || label->type == "<nulltype>"; }))
        throw Unsupported{Tr::tr("a switch on patterns")};
    Exprs equal;
    for (const Node* label : labels) {
        const Term value = evaluateAs(*label, selector.type);
        equal.push_back(selector.type == stringType ? sameText(selector.term, value) : identical(selector.term, value));
    }
    return terms_.any(equal);
}

} // namespace duel::proof
