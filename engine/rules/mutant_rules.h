#pragma once

#include "engine/game/rejection.h"
#include "engine/java/changes.h"

namespace duel {

/// Checks the level's rules and fair play on the syntax tree. The caller checks the bytecode for an unchanged or
/// duplicate mutant.
std::optional<Rejection> checkMutantRules(const SyntaxTree& mutant, const SyntaxTree& subject, const Changes& changes,
                                          RuleLevel level);

} // namespace duel
