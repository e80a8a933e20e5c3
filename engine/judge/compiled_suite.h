#pragma once

#include "engine/judge/compiled_test.h"

namespace duel {

/// A test method that was taken out of its file.
struct DroppedMethod {
    QString name{};
    Problem problem{};
    bool skipped = false; ///< It is disabled, or an assumption of it does not hold.
};

/// An ordinary JUnit file, which may have loops and many test methods, as one test.
struct CompiledSuite {
    CompiledTest test{}; ///< Its source has empty lines where methods were dropped.
    int tests = 0;       ///< How many JUnit runs.
    std::vector<DroppedMethod> dropped{};
};

/// What is wrong in a file that compiles.
using SuiteRules = std::function<std::vector<Problem>(const SyntaxTree&)>;

/// Compiles a JUnit file, and drops each test method that does not pass on the class or in which `rules` finds a
/// problem. It is refused if no method is left, or if the trouble is in no one test method.
std::variant<CompiledSuite, Rejection> admitSuite(const JudgeContext& context, const QString& source,
                                                  const SuiteRules& rules = {});

/// The same for an exercise's own test, which must be in the class's package and of which no method may fail.
std::variant<CompiledTest, Rejection> admitGivenTest(const JudgeContext& context, const QString& source);

} // namespace duel
