#pragma once

#include "engine/judge/compiled_test.h"

namespace duel {

// The steps that every test goes through before it meets a mutant, whatever rules it follows.

Compilation compileTest(const JudgeContext& context, const QString& source);

/// What the source tells of a test that has a test method.
CompiledTest describeTest(const QString& source, const Compilation& compilation);

/// The first run, which measures coverage and counts calls.
Run runProbed(const JudgeContext& context, CompiledTest& test);

/// A later run that did not pass.
struct FlakyRun {
    Run run{};
    bool dependsOnHashOrder = false;

    /// What to tell the test's author.
    QString advice() const;
};

/// Runs a test that has passed once again, in the reverse hash order, and more often if hash order or chance
/// play a part. This sets its budget for mutants.
std::optional<FlakyRun> runAgain(const JudgeContext& context, CompiledTest& test);

QString whatHappened(const Run& run);
Rejection failureOf(const Run& run, const SyntaxTree& test, Reason reason, const QString& headline);

const Node& outermostType(const Node& node);
Framework frameworkOf(const Node& annotation);

} // namespace duel
