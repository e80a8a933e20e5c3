#include "engine/mutation/constants.h"
#include "engine/mutation/edits.h"
#include "engine/mutation/shapes.h"

namespace duel::edits {
namespace {

/// The operator that replaces `sign` in a binary expression or compound assignment. Empty for string concatenation, and
/// where both operators would do the same, as in `x * 1`.
QString otherSign(const Node& node, const QString& sign) {
    static const std::map<QString, QString> others{{"+", "-"},   {"-", "+"},   {"*", "/"},   {"/", "*"},
                                                   {"%", "*"},   {"&", "|"},   {"|", "&"},   {"^", "&"},
                                                   {"<<", ">>"}, {">>", "<<"}, {">>>", "<<"}};
    const Node& right = *node.children.back();
    const bool idle = isAmong(sign, {"*", "/"}) ? isLiteral(right, "1")
                                                : isAmong(sign, {"+", "-", "<<", ">>", ">>>"}) && isLiteral(right, "0");
    return idle || !isPrimitive(unboxed(node.type)) ? QString() : others.at(sign);
}

Edits withOtherSign(const FileIndex& file, const Node& node, std::initializer_list<const char*> signs) {
    const QString other = isBinary(node, signs) ? otherSign(node, node.label) : QString();
    return other.isEmpty() ? Edits() : Edits{withSign(file, node, other)};
}

bool isPositionArgument(const Node& node) {
    const Symbol* method = node.parent->symbol;
    return node.role == Role::Argument && method && method->owner.startsWith("java.") &&
           (isAmong(method->name, {"charAt", "codePointAt", "copyOf", "copyOfRange", "deleteCharAt", "limit", "range",
                                   "rangeClosed", "repeat", "setLength", "skip", "subList", "substring"}) ||
            (isAmong(method->name, {"get", "set", "remove"}) && method->type.startsWith("(int") &&
             node.parent->child(Role::Argument) == &node));
}

/// The directions (`+`, `-`) in which an index, a length or a loop bound is plausibly off by one.
QStringList miscounts(const Node& node) {
    const Node& parent = *node.parent;
    const bool last = parent.children.back() == &node;
    if (isPositionArgument(node) || (parent.kind == Kind::NewArray && node.role == Role::Operand))
        return {"+", "-"};
    if (parent.kind == Kind::ArrayAccess && last)
        return {"+"};
    if (parent.kind == Kind::Variable && parent.parent->kind == Kind::ForLoop)
        return {"+"};
    // The other direction would duplicate the conditional-boundary mutant.
    if (isOrdering(parent) && last && withBrackets(parent).parent->isLoop())
        return {isAmong(parent.label, {"<", ">="}) ? "-" : "+"};
    return {};
}

} // namespace

Edits arithmetic(const FileIndex& file, const Node& node) {
    return withOtherSign(file, node, {"+", "-", "*", "/", "%"});
}

Edits bitwise(const FileIndex& file, const Node& node) {
    return withOtherSign(file, node, {"&", "|", "^"});
}

Edits shift(const FileIndex& file, const Node& node) {
    return withOtherSign(file, node, {"<<", ">>", ">>>"});
}

Edits compoundAssignment(const FileIndex& file, const Node& node) {
    const QString other = node.kind == Kind::CompoundAssignment ? otherSign(node, node.label.chopped(1)) : QString();
    return other.isEmpty() ? Edits() : Edits{withSign(file, node, other + '=')};
}

Edits overwrittenTotal(const FileIndex& file, const Node& node) {
    if (node.kind != Kind::CompoundAssignment || !isAmong(node.label, {"+=", "*=", "|=", "&="}))
        return {};
    const QString& to = node.children[0]->type;
    const QString& from = node.children[1]->type;
    if (to != from && !(from == "int" && isAmong(to, {"long", "double"})))
        return {};
    return {withSign(file, node, "=")};
}

Edits increment(const FileIndex& file, const Node& node) {
    if (!isIncrement(node))
        return {};
    const int offset = node.label.startsWith('x') ? node.children.front()->range.end : node.range.start;
    return {{file.tokenFrom(offset), node.label.contains('+') ? "--" : "++"}};
}

Edits unary(const FileIndex& file, const Node& node) {
    if (node.kind != Kind::Unary || !isAmong(node.label, {"-x", "~x"}))
        return {};
    return {reduction(file, node, *node.children.front())};
}

Edits offByOne(const FileIndex& file, const Node& node) {
    if (!isAmong(node.type, {"int", "long"}) || node.kind == Kind::Literal)
        return {};
    if (isBinary(node, {"+", "-"}) && node.children[1]->kind == Kind::Literal) {
        const bool droppable = isLiteral(*node.children[1], "1") && node.children[0]->type == node.type;
        return droppable ? Edits{reduction(file, node, *node.children[0])} : Edits();
    }
    if (isIncrement(node)) {
        if (node.parent->kind == Kind::ExpressionStatement || node.parent->kind == Kind::LambdaExpression)
            return {};
        const QString sign = QString(node.label).remove('x');
        ExpressionText code = codeAt(file, *node.children.front());
        code.text = node.label.startsWith('x') ? sign + code.text : code.text + sign;
        return {replacement(file, node, code)};
    }
    Edits found;
    for (const QString& sign : miscounts(node))
        found.push_back(replacement(file, node, joined(codeAt(file, node), sign, {"1"})));
    return found;
}

} // namespace duel::edits
