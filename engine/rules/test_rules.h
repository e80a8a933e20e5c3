#pragma once

#include "engine/game/setup.h"
#include "engine/jvm/test_run.h"

namespace duel {

/// The class that a test is judged against.
struct TestTarget {
    const SyntaxTree& tree;
    QString name;           ///< Its binary name.
    const Classes& program; ///< With its helpers.
};

/// A test that is not in the class's package seldom compiles, so this is checked first, on the tokens.
std::optional<Rejection> checkTestPackage(const QString& source, const QString& package);

/// The rules that are judged on a test's tree, fair play included.
std::optional<Rejection> checkTestRules(const SyntaxTree& test, const TestTarget& target, const TestLimits& limits);

/// The rules that are judged on a test's run on the probed class: it is not skipped, spies on nothing, and keeps to the
/// limit of calls.
std::optional<Rejection> checkTestRun(const SyntaxTree& test, const Run& run, const TestTarget& target,
                                      const TestLimits& limits);

/// One of those, which holds for ordinary JUnit files too: no library has opened a private member of the class's file.
std::optional<Rejection> checkPrivateAccess(const SyntaxTree& test, const Run& run, const TestTarget& target);

/// The `@Test` annotations in a tree. A test that obeys the rules has one.
std::vector<const Node*> testAnnotations(const SyntaxTree& test);
/// Those of parameterized, repeated and dynamic tests too.
std::vector<const Node*> anyTestAnnotations(const SyntaxTree& test);

/// The one rule that holds for every JUnit file: it does not take the place of the class or of a helper.
std::optional<Rejection> checkTestNames(const SyntaxTree& test, const TestTarget& target);

} // namespace duel
