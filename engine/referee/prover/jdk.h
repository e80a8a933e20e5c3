#pragma once

#include "engine/referee/prover/outline.h"

namespace duel::proof {

/// What a call that the prover does not follow may do.
enum class SideEffect {
    Reads,   ///< Runs only JDK code, and changes no collection.
    Changes, ///< Runs only JDK code, but may change a collection.
    Anything ///< May run a test's code, which may call back into the class.
};

/// Whether the type is a primitive, a string or another value type whose methods run only JDK code.
bool isInert(const QString& type);

/// Whether an expression is a `StringBuilder`, or a final field of the file that holds a plain collection of the JDK.
bool isPlainContainer(const Node& expression, const Outline& file);

bool isObjectStream(const QString& type);

/// Takes a method call or a `new`.
SideEffect sideEffectOf(const Node& call, const Outline& file);

/// Whether a `new` only creates a JDK exception, with at most a message.
bool makesPlainException(const Node& creation);

/// These parse the signature in `Symbol::type`.
QStringList parameterTypes(const Symbol& method);
QString resultType(const Symbol& method);

} // namespace duel::proof
