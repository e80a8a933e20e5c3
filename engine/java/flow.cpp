#include "engine/java/flow.h"

#include <algorithm>

namespace duel {
namespace {

bool conditionCanFail(const Node& loop) {
    const Node* condition = loop.child(Role::Condition);
    return condition && (!isConstant(*condition) || condition->unbracketed().label == "false");
}

/// Whether a `finally` between a jump and the statement that it leaves cannot complete normally.
bool isStoppedByFinally(const Node& jump, const Node& statement) {
    for (const Node* above = jump.parent; above != &statement; above = above->parent) {
        const Node* cleanUp = above->child(Role::Finally);
        if (cleanUp && !cleanUp->range.contains(jump.range) && !canCompleteNormally(*cleanUp))
            return true;
    }
    return false;
}

bool isLeftByBreak(const Node& statement) {
    return std::ranges::any_of(statement.subtree(), [&](const Node& each) {
        return each.kind == Kind::Break && statementLeftBy(each) == &statement && !isStoppedByFinally(each, statement);
    });
}

bool switchCanComplete(const Node& statement) {
    const std::vector<const Node*> cases = statement.childrenWith(Role::Case);
    return !isExhaustive(statement) || isLeftByBreak(statement) || std::ranges::any_of(cases, [&](const Node* each) {
        return (each->child(Role::Body) || each == cases.back()) && canCompleteNormally(*each);
    });
}

bool tryCanComplete(const Node& statement) {
    const Node* cleanUp = statement.child(Role::Finally);
    return (!cleanUp || canCompleteNormally(*cleanUp)) && std::ranges::any_of(statement.children, [](const Node* each) {
               return (each->role == Role::Body || each->role == Role::Catch) && canCompleteNormally(*each);
           });
}

} // namespace

bool isConstant(const Node& expression) {
    switch (expression.kind) {
    case Kind::Literal:
        return true;
    case Kind::Identifier:
    case Kind::MemberSelect:
        return expression.symbol && expression.symbol->constant;
    case Kind::Parenthesized:
    case Kind::Unary:
    case Kind::Binary:
    case Kind::ConditionalExpression:
    case Kind::TypeCast:
        // Check the right operand first, since a chain of operators nests deeply on the left.
        return std::all_of(expression.children.rbegin(), expression.children.rend(),
                           [](const Node* each) { return each->role == Role::Type || isConstant(*each); });
    default:
        return false;
    }
}

bool isExhaustive(const Node& choice) {
    const QString& selector = choice.children.front()->type;
    const auto isModern = [&](const Node* label) {
        const bool isEnumConstant = label->symbol && label->symbol->kind == SymbolKind::EnumConstant;
        return label->isPattern() || label->type == "<nulltype>" ||
               (isEnumConstant && label->symbol->type != selector && choice.children.front()->erasure.isEmpty());
    };
    return std::ranges::any_of(choice.childrenWith(Role::Case), [&](const Node* branch) {
        return branch->label == "default" || std::ranges::any_of(branch->childrenWith(Role::Operand), isModern);
    });
}

bool callsOtherConstructor(const Node& statement) {
    if (statement.kind != Kind::ExpressionStatement)
        return false;
    const Node& call = *statement.children.front();
    return call.kind == Kind::MethodInvocation && call.symbol && call.symbol->kind == SymbolKind::Constructor;
}

const Node* statementLeftBy(const Node& jump) {
    for (const Node* above = jump.parent; above; above = above->parent)
        if (jump.label.isEmpty() ? above->isLoop() || (above->kind == Kind::Switch && jump.kind == Kind::Break)
                                 : above->kind == Kind::LabeledStatement && above->label == jump.label)
            return above;
    return nullptr;
}

bool canCompleteNormally(const Node& statement) {
    const auto canComplete = [&](Role part) {
        const Node* child = statement.child(part);
        return !child || canCompleteNormally(*child);
    };
    switch (statement.kind) {
    case Kind::Break:
    case Kind::Continue:
    case Kind::Yield:
    case Kind::Return:
    case Kind::Throw:
        return false;
    case Kind::Block:
    case Kind::Case:
        return statement.children.empty() || canCompleteNormally(*statement.children.back());
    case Kind::If:
        return canComplete(Role::Else) || canComplete(Role::Body);
    case Kind::WhileLoop:
    case Kind::ForLoop:
        return conditionCanFail(statement) || isLeftByBreak(statement);
    case Kind::DoWhileLoop:
        return (conditionCanFail(statement) && canComplete(Role::Body)) || isLeftByBreak(statement);
    case Kind::LabeledStatement:
        return canComplete(Role::Body) || isLeftByBreak(statement);
    case Kind::Synchronized:
    case Kind::Catch:
        return canComplete(Role::Body);
    case Kind::Switch:
        return switchCanComplete(statement);
    case Kind::Try:
        return tryCanComplete(statement);
    default:
        return true;
    }
}

} // namespace duel
