#pragma once

#include "engine/judge/compiled_test.h"

namespace duel {

// javac inlines a constant's value into each test that reads it. A test with "open" constants gets the values at load
// time instead, so it need not be recompiled for each mutant that changes one.

/// Whether the test reads constants of the class or its helpers, and only where their values decide neither a type, nor
/// what is reachable, nor the identity of a string.
bool canOpenConstants(const Compilation& test, const Classes& program);

/// Compiles the tests with open constants, and sets `forOtherConstants` of each that compiles.
void openConstants(const JudgeContext& context, const std::vector<CompiledTest*>& tests);

} // namespace duel
