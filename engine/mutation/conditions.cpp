#include "engine/java/flow.h"
#include "engine/mutation/constants.h"
#include "engine/mutation/edits.h"
#include "engine/mutation/reliance.h"
#include "engine/mutation/shapes.h"

namespace duel::edits {
namespace {

/// Whether the expression is the whole condition of an `if` or of a `?:`.
bool choosesBranch(const Node& node) {
    const Node& whole = withBrackets(node);
    return node.kind != Kind::Parenthesized && whole.parent->children.front() == &whole &&
           (whole.parent->kind == Kind::If || whole.parent->kind == Kind::ConditionalExpression);
}

/// Whether the node is an `if` without `else` whose body returns, throws or jumps.
bool isGuard(const Node& node) {
    return node.kind == Kind::If && !node.child(Role::Else) && !canCompleteNormally(*node.child(Role::Body));
}

bool comparesWithNull(const Node& condition, const char* sign) {
    const Node& bare = condition.unbracketed();
    return isBinary(bare, {sign}) && (isLiteral(*bare.children[0], "null") || isLiteral(*bare.children[1], "null"));
}

Edits forced(const FileIndex& file, const Node& node, const char* value) {
    if (!choosesBranch(node) || isConstant(node) || !canDrop(file, node))
        return {};
    return {replacement(file, node, {value})};
}

/// Edits that each drop one side of an `&&` or `||`: the null checks if `nullCheck` is set, otherwise the other sides.
Edits withoutClause(const FileIndex& file, const Node& node, bool nullCheck) {
    Edits found;
    if (!isBinary(node, {"&&", "||"}))
        return found;
    for (const int side : {0, 1}) {
        const Node& dropped = *node.children[side];
        const Node& kept = *node.children[1 - side];
        // In a chain, drop only one clause at a time.
        if (!isBinary(dropped, {"&&", "||"}) || dropped.label != node.label)
            if (comparesWithNull(dropped, node.label == "&&" ? "!=" : "==") == nullCheck && !isConstant(kept) &&
                canDrop(file, dropped))
                found.push_back(reduction(file, node, kept));
    }
    return found;
}

} // namespace

Edits conditionalBoundary(const FileIndex& file, const Node& node) {
    if (!isOrdering(node))
        return {};
    return {withSign(file, node, node.label.size() == 1 ? node.label + '=' : node.label.first(1))};
}

Edits negatedCondition(const FileIndex& file, const Node& node) {
    static const std::map<QString, QString> opposites{{"==", "!="}, {"!=", "=="}, {"<", ">="},
                                                      {">=", "<"},  {">", "<="},  {"<=", ">"}};
    if (node.kind == Kind::Binary && opposites.contains(node.label))
        return {withSign(file, node, opposites.at(node.label))};
    if (node.kind == Kind::Parenthesized || isBinary(node, {"&&", "||"}))
        return {};
    const Node& whole = withBrackets(node);
    const bool tested = whole.role == Role::Condition || choosesBranch(node) || isBinary(*whole.parent, {"&&", "||"});
    if ((!tested && !isNot(node)) || isConstant(node) || providesVariable(file, node))
        return {};
    return {isNot(node) ? reduction(file, node, *node.children.front())
                        : replacement(file, node, negated(codeAt(file, node)))};
}

Edits alwaysTrue(const FileIndex& file, const Node& node) {
    return forced(file, node, "true");
}

Edits alwaysFalse(const FileIndex& file, const Node& node) {
    // Skip guards: `if (false)` would have the same bytecode as the dropped-guard mutant.
    const Node& statement = *withBrackets(node).parent;
    return choosesBranch(node) && isGuard(statement) && canDrop(file, statement) ? Edits()
                                                                                 : forced(file, node, "false");
}

Edits logical(const FileIndex& file, const Node& node) {
    if (!isBinary(node, {"&&", "||"}) || providesVariable(file, *node.children[0]) ||
        providesVariable(file, *node.children[1]))
        return {};
    return {withSign(file, node, node.label == "&&" ? "||" : "&&")};
}

Edits droppedNullCheck(const FileIndex& file, const Node& node) {
    if (isGuard(node) && comparesWithNull(*node.child(Role::Condition), "==") && canDrop(file, node))
        return {removal(file, node)};
    if (node.kind == Kind::MethodInvocation && node.symbol && node.symbol->name == "requireNonNull" &&
        node.symbol->owner == "java.util.Objects") {
        if (node.parent->kind == Kind::ExpressionStatement && node.parent->isStatement() && canDrop(file, node))
            return {removal(file, *node.parent)};
        if (canSkip(file, node))
            return {reduction(file, node, *node.child(Role::Argument))};
    }
    return withoutClause(file, node, true);
}

Edits droppedGuard(const FileIndex& file, const Node& node) {
    if (!isGuard(node) || isConstant(*node.child(Role::Condition)) || !canDrop(file, node))
        return {};
    return {removal(file, node)};
}

Edits droppedClause(const FileIndex& file, const Node& node) {
    return withoutClause(file, node, false);
}

} // namespace duel::edits
