#pragma once

#include "engine/judge/compiled_test.h"

namespace duel {

// The steps that every test goes through before it runs on a mutant, whichever rules apply to it.

Compilation compileTest(const JudgeContext& context, const QString& source);

/// Fills in the fields that need no run, for one test class of a compilation.
CompiledTest describeTest(const QString& source, const Compilation& compilation, const QString& type,
                          Framework framework);
/// The same for the class of the first test method, which there must be.
CompiledTest describeTest(const QString& source, const Compilation& compilation);

/// Compiles tests again, against other classes or by other rules. Gives the code of those that compile.
std::map<const CompiledTest*, TestClass> compileAgain(const Compiler& compiler,
                                                      const std::vector<const CompiledTest*>& tests,
                                                      const Classes& against, const std::stop_token& stop);

/// The first run, which measures coverage and counts calls.
Run runProbed(const JudgeContext& context, CompiledTest& test);

/// A repeated run on the class that failed, although the first passed.
struct FlakyRun {
    Run run{};
    bool dependsOnHashOrder = false;

    /// What to tell the test's author.
    QString advice() const;
};

/// Repeats a test that has passed: once in reverse hash order, and more often if it depends on hash order, the clock or
/// randomness. Also sets the test's budget for mutants.
std::optional<FlakyRun> runAgain(const JudgeContext& context, CompiledTest& test);

QString whatHappened(const Run& run);
Rejection failureOf(const Run& run, const SyntaxTree& test, Reason reason, const QString& headline);

const Node& outermostType(const Node& node);

} // namespace duel
