#pragma once

#include "engine/java/syntax_tree.h"

// What a piece of syntax does with variables, members and `this`.

namespace duel::proof {

/// Statements in a row. Among a constructor's are the fields with initialisers, and the initialiser blocks.
using Code = std::vector<const Node*>;

bool isLocal(const Node& use);
/// Whether a field's name or a callee refers to a member of `this` that the class around it declares.
bool isOwnMember(const Node& use);
/// Whether a call or a `new` stays within the class around it and, if it has one, with its object.
bool isDirect(const Node& call);
/// The variable, field or element that an assignment or an increment writes; null for any other node.
const Node* targetOf(const Node& node);
/// Whether the use of a variable can have any effect but on that variable itself.
bool isRealRead(const Node& use);
/// Whether a field is private, and neither serialisation nor the methods of a record read it without naming it.
bool isReadOnlyByName(const Node& field);
/// Symbols of two trees are equal only by name.
bool isField(const Symbol* symbol, const Symbol& field);
/// The names of a field in a tree, outside its declaration.
Code usesOf(const Symbol& field, const SyntaxTree& tree);
/// Whether a field's name means the field of `this`, and is evaluated where it stands.
bool isPlainUse(const Node& use);
/// The type as a cast checks it: a type variable stands for its bound.
const QString& checkedTypeOf(const Node& node);
bool extendsAClass(const Node& type);
/// The `this(…)` or `super(…)` that a statement is, or null.
const Node* constructorCallIn(const Node& statement);

} // namespace duel::proof
