#pragma once

#include "engine/judge/compiled_test.h"

namespace duel {

/// A test method that was removed from its file, and why.
struct DroppedMethod {
    QString name{};
    Problem problem{};
    bool skipped = false; ///< The method is disabled, or one of its assumptions fails.
};

/// An ordinary JUnit file, which may have loops and many test methods, as one test.
struct CompiledSuite {
    CompiledTest test{}; ///< Dropped methods are replaced by empty lines in its source.
    int tests = 0;       ///< How many tests JUnit runs.
    std::vector<DroppedMethod> dropped{};
};

/// Finds the broken rules in a compiled file.
using SuiteRules = std::function<std::vector<Problem>(const SyntaxTree&)>;

/// Compiles a JUnit file, and drops each test method that fails on the class or breaks the `rules`. Refuses the file if
/// no method is left, or if a problem lies outside the test methods.
Admitted<CompiledSuite> admitSuite(const JudgeContext& context, const QString& source, const SuiteRules& rules = {});

/// Like `admitSuite`, for an exercise's own test: it must be in the class's package, and no method may fail.
Admitted<CompiledTest> admitGivenTest(const JudgeContext& context, const QString& source);

} // namespace duel
