#include "engine/mutation/reliance.h"

#include "engine/java/flow.h"
#include "engine/mutation/constants.h"
#include "engine/mutation/shapes.h"

namespace duel {
namespace {

/// Whether javac allows a `catch` of the type around any code.
bool isAlwaysCatchable(const Node& type) {
    if (type.kind == Kind::Other) // A multi-catch.
        return std::ranges::all_of(type.children, [](const Node* each) { return isAlwaysCatchable(*each); });
    const QString name = type.type.section('.', -1);
    return type.type.startsWith("java.") &&
           (name.endsWith("Error") || name.endsWith("OutOfBoundsException") ||
            isAmong(name, {"Throwable", "Exception", "RuntimeException", "ArithmeticException", "ClassCastException",
                           "DateTimeException", "DateTimeParseException", "IllegalArgumentException",
                           "IllegalStateException", "NoSuchElementException", "NullPointerException",
                           "NumberFormatException", "UncheckedIOException", "UnsupportedOperationException"}));
}

bool mayThrowChecked(const FileIndex& file, const Node& node) {
    if (node.kind != Kind::MethodInvocation && node.kind != Kind::NewClass)
        return node.kind == Kind::Throw;
    const Node* declaration = file.declarationOf(node.symbol);
    return !declaration || declaration->child(Role::Throws);
}

/// Whether `thrower` may be the only source of a checked exception that a `catch` around the part names.
bool isOnlyThrower(const FileIndex& file, const Node& thrower, const Node& part) {
    if (!mayThrowChecked(file, thrower))
        return false;
    for (const Node* body = &part; body->parent; body = body->parent) {
        if (body->parent->kind != Kind::Try || (body->role != Role::Body && body->role != Role::Initializer))
            continue;
        const bool demanding = std::ranges::any_of(body->parent->childrenWith(Role::Catch), [](const Node* each) {
            return !isAlwaysCatchable(*each->child(Role::Parameter)->child(Role::Type));
        });
        if (demanding && std::ranges::none_of(body->subtree(), [&](const Node& other) {
                return other.kind == thrower.kind && other.symbol && other.symbol == thrower.symbol &&
                       !part.range.contains(other.range);
            }))
            return true;
    }
    return false;
}

bool endsOnlyByBreak(const Node& statement) {
    if (statement.isLoop() && statement.kind != Kind::DoWhileLoop) {
        const Node* condition = statement.child(Role::Condition);
        return statement.kind != Kind::EnhancedForLoop && (!condition || isConstant(*condition));
    }
    if (statement.kind == Kind::Switch)
        return !canCompleteNormally(*statement.children.back()) && isExhaustive(statement);
    return statement.kind != Kind::LabeledStatement || endsOnlyByBreak(*statement.children.front());
}

bool isOnlyWayOut(const Node& jump, const Node& part) {
    const Node* left = jump.kind == Kind::Break ? statementLeftBy(jump) : nullptr;
    return left && !part.range.contains(left->range) && endsOnlyByBreak(*left) &&
           std::ranges::none_of(left->subtree(), [&](const Node& other) {
               return other.kind == Kind::Break && !part.range.contains(other.range) && statementLeftBy(other) == left;
           });
}

} // namespace

bool isBlank(const Node& variable) {
    if (variable.child(Role::Initializer) || variable.role == Role::Parameter)
        return false;
    return !variable.isField() || variable.symbol->is("final");
}

bool isAssignedAt(const FileIndex& file, const Node& variable, const Node& place) {
    return std::ranges::any_of(file.usesOf(variable.symbol), [&](const Node* use) {
        const Node& statement = *use->parent->parent;
        return isWritten(*use) && statement.kind == Kind::ExpressionStatement && statement.role == Role::Statement &&
               statement.range.end <= place.range.start && statement.parent->range.contains(place.range);
    });
}

bool bindsForOutside(const FileIndex& file, const Node& part) {
    return std::ranges::any_of(part.subtree(), [&](const Node& node) {
        return node.kind == Kind::BindingPattern &&
               std::ranges::any_of(file.usesOf(node.children.front()->symbol),
                                   [&](const Node* use) { return !part.range.contains(use->range); });
    });
}

bool providesVariable(const FileIndex& file, const Node& part) {
    if (bindsForOutside(file, part))
        return true;
    return std::ranges::any_of(part.subtree(), [&](const Node& node) {
        if (node.kind != Kind::Assignment)
            return false;
        const Node* variable = file.declarationOf(node.children.front()->unbracketed().symbol);
        return variable && isBlank(*variable) && !part.range.contains(variable->range) &&
               !isAssignedAt(file, *variable, part);
    });
}

bool canDrop(const FileIndex& file, const Node& part) {
    return !providesVariable(file, part) && std::ranges::none_of(part.subtree(), [&](const Node& node) {
        return isOnlyThrower(file, node, part) || isOnlyWayOut(node, part);
    });
}

bool canSkip(const FileIndex& file, const Node& call) {
    // Only a call can be a statement, and a lambda's body may have to be one.
    return call.parent->kind != Kind::ExpressionStatement && call.parent->kind != Kind::LambdaExpression &&
           !isOnlyThrower(file, call, call);
}

} // namespace duel
