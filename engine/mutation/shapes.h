#pragma once

#include "engine/java/syntax_tree.h"

#include <algorithm>

// Small questions about a node and its type that several operators ask.

namespace duel {

inline bool isAmong(const QString& text, std::initializer_list<const char*> choices) {
    return std::ranges::any_of(choices, [&](const char* each) { return text == QLatin1String(each); });
}

inline bool isBinary(const Node& node, std::initializer_list<const char*> signs) {
    return node.kind == Kind::Binary && isAmong(node.label, signs);
}

inline bool isLiteral(const Node& node, const char* value) {
    const Node& bare = node.unbracketed();
    return bare.kind == Kind::Literal && bare.type != QLatin1String("java.lang.String") &&
           bare.type != QLatin1String("char") && bare.label == QLatin1String(value);
}

inline bool isName(const Node& node) {
    return node.kind == Kind::Identifier || node.kind == Kind::MemberSelect;
}

inline bool isOrdering(const Node& node) {
    return isBinary(node, {"<", "<=", ">", ">="});
}

inline bool isIncrement(const Node& node) {
    return node.kind == Kind::Unary && isAmong(node.label, {"x++", "x--", "++x", "--x"});
}

inline bool isNot(const Node& node) {
    return node.kind == Kind::Unary && node.label == QLatin1String("!x");
}

/// The expression with any brackets around it.
const Node& withBrackets(const Node& expression);
/// Whether the expression is what an assignment of any kind or an increment changes.
bool isWritten(const Node& expression);
/// Whether it names a field, an enum constant or a local variable, which `this` and `super` do not.
bool namesVariable(const Node& node);
/// The method, field or initialiser block that holds the node, or null.
const Node* memberAround(const Node& node);
/// The method or lambda that a `return` at the node would leave, or null.
const Node* functionAround(const Node& node);
/// What stands before the dot of a call, if that is a value and not `super`; or null.
const Node* receiverOf(const Node& call);

/// The declared type of the variable, array element or method result that takes the expression's value; or empty.
QString targetTypeOf(const Node& expression);
bool isPrimitive(const QString& type);
/// The primitive type of a box; any other type as it is.
QString unboxed(const QString& type);
/// `java.util.List` for `java.util.List<T>`. An array of these stays an array.
QString erased(const QString& type);

} // namespace duel
