#include "engine/java/flow.h"
#include "engine/mutation/edits.h"
#include "engine/mutation/reliance.h"
#include "engine/mutation/shapes.h"

namespace duel::edits {
namespace {

enum class Effect { None, VoidCall, FieldUpdate, Other };

/// Whether the expression is a field, or is reached through one.
bool leadsToField(const Node& expression) {
    const Node& bare = expression.unbracketed();
    if (bare.kind == Kind::ArrayAccess)
        return leadsToField(*bare.children.front());
    if (const Node* receiver = receiverOf(bare))
        return leadsToField(*receiver);
    return namesVariable(bare) && bare.symbol->kind == SymbolKind::Field;
}

/// Whether a constructor assigns a field the default value that it already has, as in `count = 0`.
bool repeatsDefault(const FileIndex& file, const Node& assignment) {
    const Node* field = file.declarationOf(assignment.children[0]->symbol);
    const Node& value = *assignment.children[1];
    return field && field->isField() && !field->child(Role::Initializer) &&
           assignment.parent->parent->parent->label == "<init>" &&
           (isLiteral(value, "0") || isLiteral(value, "false") || isLiteral(value, "null"));
}

Effect effectOf(const FileIndex& file, const Node& statement) {
    if (statement.kind != Kind::ExpressionStatement || !statement.isStatement())
        return Effect::None;
    const Node& action = *statement.children.front();
    if (action.kind == Kind::NewClass)
        return Effect::Other;
    if (action.kind != Kind::MethodInvocation) {
        if (action.kind == Kind::Assignment && repeatsDefault(file, action))
            return Effect::None;
        return leadsToField(*action.children.front()) ? Effect::FieldUpdate : Effect::Other;
    }
    if (!action.symbol || action.symbol->kind == SymbolKind::Constructor)
        return Effect::None;
    if (action.symbol->owner == "java.util.Objects" && action.symbol->name == "requireNonNull")
        return Effect::None;
    return action.type == "void" ? Effect::VoidCall : leadsToField(action) ? Effect::FieldUpdate : Effect::Other;
}

Edits without(const FileIndex& file, const Node& node, Effect effect) {
    return effectOf(file, node) == effect && canDrop(file, node) ? Edits{removal(file, node)} : Edits();
}

/// Whether the statements assign a variable that must be assigned only once: it is final, or a lambda or a class uses
/// it.
bool assignsFinalVariable(const FileIndex& file, const Node& statements) {
    return std::ranges::any_of(statements.subtree(), [&](const Node& node) {
        const Node* variable = isName(node) && isWritten(node) ? file.declarationOf(node.symbol) : nullptr;
        return variable && isBlank(*variable) &&
               (variable->symbol->is("final") || std::ranges::any_of(file.usesOf(node.symbol), [&](const Node* use) {
                    return functionAround(*use) != functionAround(*variable);
                }));
    });
}

/// Whether the case may fall through, and any code runs then.
bool fallsIntoCode(const Node& branch) {
    // A node's next sibling comes straight after its subtree.
    for (const Node* next = &branch; next != branch.parent->children.back();) {
        next += next->size;
        if (std::ranges::any_of(next->children, &Node::isPattern))
            return false;
        if (const Node* first = next->child(Role::Statement))
            return first->kind != Kind::Break;
    }
    return false;
}

} // namespace

Edits removedCall(const FileIndex& file, const Node& node) {
    return without(file, node, Effect::VoidCall);
}

Edits forgottenUpdate(const FileIndex& file, const Node& node) {
    return without(file, node, Effect::FieldUpdate);
}

Edits removedStatement(const FileIndex& file, const Node& node) {
    return without(file, node, Effect::Other);
}

Edits lostBreak(const FileIndex& file, const Node& node) {
    if ((node.kind != Kind::Break && node.kind != Kind::Continue) || !canDrop(file, node))
        return {};
    const Node* holder = node.parent;
    while (holder->kind == Kind::Block)
        holder = holder->parent;
    if (holder->kind == Kind::Case && holder->parent == statementLeftBy(node))
        return fallsIntoCode(*holder) && !assignsFinalVariable(file, *holder) ? Edits{removal(file, node)} : Edits();
    // Later code may need a variable that only the statement's other branches assign.
    const bool branch = holder->kind == Kind::Case || holder->kind == Kind::Catch;
    if (providesVariable(file, branch ? *holder->parent : *holder))
        return {};
    // If the jump is the whole body of an `if`, this would duplicate the dropped-guard mutant.
    if (holder->kind == Kind::If && !holder->child(Role::Else) && holder->child(Role::Body)->statements().size() == 1)
        return {};
    return {removal(file, node)};
}

Edits wrongException(const FileIndex& file, const Node& node) {
    if (node.kind != Kind::Throw)
        return {};
    const Node& creation = *node.children.front();
    if (creation.kind != Kind::NewClass || creation.child(Role::Member) || !creation.symbol ||
        !isAmong(creation.symbol->type, {"()void", "(java.lang.String)void", "(java.lang.Throwable)void",
                                         "(java.lang.String,java.lang.Throwable)void"}) ||
        !canDrop(file, node))
        return {};
    const bool illegalArgument = creation.type == "java.lang.IllegalArgumentException";
    return {replacement(file, *creation.child(Role::Type),
                        {illegalArgument ? "IllegalStateException" : "IllegalArgumentException"})};
}

} // namespace duel::edits
