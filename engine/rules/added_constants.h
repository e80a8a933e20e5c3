#pragma once

#include "engine/java/changes.h"
#include "engine/rules/breaches.h"

namespace duel {

/// A mutant may give any value to a constant that is there. It may add two, each small or already in the class.
void checkAddedConstants(const SyntaxTree& subject, const Changes& changes, Breaches& breaches);

} // namespace duel
