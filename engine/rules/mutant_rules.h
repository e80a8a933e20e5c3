#pragma once

#include "engine/game/rejection.h"
#include "engine/java/changes.h"

namespace duel {

/// Which constants a mutant may add from the moderate level on. Puzzles and homework take any.
enum class AddedConstants { Any, Ordinary };

/// Checks the level's rules and fair play on the syntax tree. The caller checks the bytecode for an unchanged or
/// duplicate mutant.
std::optional<Rejection> checkMutantRules(const SyntaxTree& mutant, const SyntaxTree& subject, const Changes& changes,
                                          RuleLevel level, AddedConstants constants);

} // namespace duel
