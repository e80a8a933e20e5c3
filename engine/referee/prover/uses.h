#pragma once

#include "engine/mutation/shapes.h"

// What a piece of syntax does with variables, members and `this`.

namespace duel::proof {

/// Consecutive statements. A constructor's include the field initialisers and initialiser blocks.
using NodeList = std::vector<const Node*>;

bool isLocal(const Node& use);
/// Whether a field name or a callee is a member of `this` that the enclosing class declares.
bool isOwnMember(const Node& use);
/// Whether a call or a `new` goes to the enclosing class and, for an instance method, to the same object.
bool isDirect(const Node& call);
/// The variable, field or element that an assignment or an increment writes; null for any other node.
const Node* targetOf(const Node& node);
/// Whether the use of a variable can affect anything except that variable.
bool isRealRead(const Node& use);
/// Whether a field is private, and not read implicitly by serialisation or a record's generated methods.
bool isReadOnlyByName(const Node& field);
/// Whether a field name refers to the field of `this`, outside any lambda.
bool isPlainUse(const Node& use);
/// The type as a cast checks it: a type variable stands for its bound.
const QString& checkedTypeOf(const Node& node);
bool extendsAClass(const Node& type);
/// A key for the cast that javac may insert after a result or a field of a generic type. That cast fails if a test has
/// passed in a raw type. Uses with the same key get the same cast. Empty if there is no cast.
QString hiddenCastOf(const Node& use);

} // namespace duel::proof
