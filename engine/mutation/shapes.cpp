#include "engine/mutation/shapes.h"

namespace duel {

const Node& withBrackets(const Node& expression) {
    return expression.parent->kind == Kind::Parenthesized ? withBrackets(*expression.parent) : expression;
}

bool isWritten(const Node& expression) {
    const Node& whole = withBrackets(expression);
    const Node& parent = *whole.parent;
    return parent.children.front() == &whole &&
           (parent.kind == Kind::Assignment || parent.kind == Kind::CompoundAssignment || isIncrement(parent));
}

bool namesVariable(const Node& node) {
    if (!isName(node) || !node.symbol || isAmong(node.label, {"this", "super", "class"}))
        return false;
    const SymbolKind kind = node.symbol->kind;
    return kind == SymbolKind::Field || kind == SymbolKind::EnumConstant || kind >= SymbolKind::Parameter;
}

const Node* memberAround(const Node& node) {
    const Node* above = node.parent;
    while (above && above->role != Role::Member)
        above = above->parent;
    return above;
}

const Node* functionAround(const Node& node) {
    const Node* above = node.parent;
    while (above && above->kind != Kind::Method && above->kind != Kind::LambdaExpression)
        above = above->parent;
    return above;
}

const Node* receiverOf(const Node& call) {
    const Node* callee = call.child(Role::Callee);
    if (!callee || callee->kind != Kind::MemberSelect || !call.symbol || call.symbol->is("static"))
        return nullptr;
    const Node* receiver = callee->children.front();
    return isName(*receiver) && receiver->label == "super" ? nullptr : receiver;
}

QString targetTypeOf(const Node& expression) {
    const Node& whole = withBrackets(expression);
    const Node& parent = *whole.parent;
    switch (parent.kind) {
    case Kind::Variable:
        return parent.symbol ? parent.symbol->type : QString();
    case Kind::Assignment:
        return parent.children.front()->type;
    case Kind::NewArray:
        return whole.role == Role::Initializer ? parent.type.chopped(2) : QString();
    case Kind::ConditionalExpression:
        return parent.children.front() == &whole ? QString() : parent.type;
    case Kind::Case:
    case Kind::Yield: {
        const Node* choice = whole.enclosing(Kind::SwitchExpression);
        return choice ? choice->type : QString();
    }
    case Kind::Return: {
        const Node* result = functionAround(parent)->child(Role::Type);
        return result ? result->type : QString();
    }
    default:
        return {};
    }
}

bool isPrimitive(const QString& type) {
    return isAmong(type, {"boolean", "byte", "short", "char", "int", "long", "float", "double"});
}

QString unboxed(const QString& type) {
    if (!type.startsWith("java.lang."))
        return type;
    const QString name = type.section('.', 2).toLower();
    return name == "integer" ? "int" : name == "character" ? "char" : isPrimitive(name) ? name : type;
}

QString erased(const QString& type) {
    const qsizetype open = type.indexOf('<');
    return open < 0 ? type : type.first(open) + type.sliced(type.lastIndexOf('>') + 1);
}

} // namespace duel
