#pragma once

#include "engine/referee/prover/outline.h"

namespace duel::proof {

/// What a call that the prover does not follow may do.
enum class SideEffect {
    Reads,   ///< It runs only the JDK's code, and changes no collection.
    Changes, ///< It runs only the JDK's code.
    Anything ///< It may run a test's code, which may call back into the class.
};

/// Primitives, strings and other values whose methods run nothing but the JDK's code.
bool isInert(const QString& type);

/// Whether an expression is a `StringBuilder`, or a final field of the file that holds a plain collection of the JDK.
bool isPlainContainer(const Node& expression, const Outline& file);

/// By the name of a type.
bool isObjectStream(const QString& type);

/// Of a method call or a `new`.
SideEffect sideEffectOf(const Node& call, const Outline& file);

/// Whether a `new` only makes an exception of the JDK's from its arguments.
bool makesPlainException(const Node& creation);

/// The types of a method's parameters, and of its result, from its symbol.
QStringList parameterTypes(const Symbol& method);
QString resultType(const Symbol& method);

} // namespace duel::proof
