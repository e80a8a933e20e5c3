#pragma once

#include "engine/judge/compiled_test.h"

namespace duel {

// javac copies a constant's value into each test that reads it. These spare a compilation for each mutant that changes
// one.

/// Whether the test reads constants of the class or its helpers, and only where their values decide neither a type, nor
/// what is reachable, nor the identity of a string.
bool canOpenConstants(const SyntaxTree& test, const Classes& program);

/// Fills in `forOtherConstants` for those of the tests that compile so.
void openConstants(const JudgeContext& context, const std::vector<CompiledTest*>& tests);

} // namespace duel
