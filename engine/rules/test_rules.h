#pragma once

#include "engine/game/setup.h"
#include "engine/jvm/test_run.h"

namespace duel {

/// The class that a test is judged against.
struct TestTarget {
    const SyntaxTree& tree;
    QString name;           ///< Its binary name.
    const Classes& program; ///< The class and its helpers.
};

/// A test outside the class's package seldom compiles, so check this first, on the tokens.
std::optional<Rejection> checkTestPackage(const QString& source, const QString& package);

/// The rules that are judged on a test's tree, fair play included.
std::optional<Rejection> checkTestRules(const SyntaxTree& test, const TestTarget& target, const TestLimits& limits);

/// Checks the rules that need a run on the class with probes: the test is not skipped, makes no forbidden mock or spy,
/// and keeps to the limit of calls.
std::optional<Rejection> checkTestRun(const SyntaxTree& test, const Run& run, const TestTarget& target,
                                      const TestLimits& limits);

/// The broken rule, if one of the members that a library opened in a run is a private one of the class's file. This
/// also applies to ordinary JUnit files.
std::optional<QString> privateAccessAmong(const QStringList& opened, const Run& run, const TestTarget& target);

/// The `@Test` annotations in a tree. A test that obeys the rules has one.
std::vector<const Node*> testAnnotations(const SyntaxTree& test);
/// The version of JUnit for which an annotation of this type marks a test of any kind.
std::optional<Framework> frameworkOf(const QString& annotation);
/// Like `testAnnotations`, but also those of parameterized, repeated and dynamic tests.
std::vector<const Node*> anyTestAnnotations(const SyntaxTree& test);

/// A test may not declare a type with the name of the class or of a helper.
std::optional<Rejection> checkTestNames(const SyntaxTree& test, const TestTarget& target);

} // namespace duel
