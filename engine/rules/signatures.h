#pragma once

#include "engine/rules/breaches.h"

namespace duel {

/// A mutant declares the same types, methods and fields as the class, with the same names, types, type parameters,
/// supertypes and checked exceptions. Modifiers and the names of parameters are no part of a signature.
void checkSignatures(const SyntaxTree& mutant, const SyntaxTree& subject, Breaches& breaches);

} // namespace duel
