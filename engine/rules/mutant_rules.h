#pragma once

#include "engine/game/rejection.h"
#include "engine/java/changes.h"

namespace duel {

/// The rules of a level that are judged on the tree, fair play included. Whether the mutant changes anything, or
/// repeats another, is judged on its bytecode by the caller.
std::optional<Rejection> checkMutantRules(const SyntaxTree& mutant, const SyntaxTree& subject, const Changes& changes,
                                          RuleLevel level);

} // namespace duel
