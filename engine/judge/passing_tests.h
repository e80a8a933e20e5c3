#pragma once

#include "engine/judge/compiled_test.h"

namespace duel {

// Ordinary JUnit classes, which may have loops and many test methods.

/// What is left of a test class after its runs on the class under test.
struct PassingTests {
    int count = 0;     ///< Each case of a method is one.
    QStringList ran{}; ///< The names of the methods that JUnit ran.
    /// Each with a message for its author. If the whole class is left out, the last has no method.
    std::vector<UnpassedTest> leftOut{};
};

enum class PrivateAccess { Allowed, LeftOut };

/// Runs a test class, and adds each test or case that does not pass to its `leftOut`, until the rest pass. If any is
/// left, the test is then ready for mutants.
PassingTests keepPassingTests(const JudgeContext& context, CompiledTest& test, PrivateAccess privateAccess);

/// An exercise's own test: one test class in the class's package, of which no method fails. Skipped methods are blanked
/// out in its source.
Admitted<CompiledTest> admitGivenTest(const JudgeContext& context, const QString& source);

} // namespace duel
