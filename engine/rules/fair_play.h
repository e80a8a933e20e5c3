#pragma once

#include "engine/rules/breaches.h"
#include "engine/rules/forbidden_api.h"
#include "engine/rules/test_rules.h"

#include <set>

namespace duel {

/// A mutant may use a forbidden API only if the class already uses it.
void checkFairPlayOfMutant(const SyntaxTree& mutant, const SyntaxTree& subject, Breaches& breaches);

/// A test may use nothing that is forbidden. But where the class asks its caller for a clock or a source of random
/// numbers, the test may hand it a mock, a fixed clock or a seeded generator.
void checkFairPlayOfTest(const SyntaxTree& test, const TestTarget& target, Breaches& breaches);

/// Like `checkFairPlayOfTest`, for an ordinary JUnit file, which may also log, and use seeded generators, fixed clocks
/// and JUnit's own runners. It gives every use. `own` are the program's classes and those of the student's files.
std::vector<Problem> unfairUsesOfSuite(const SyntaxTree& suite, const SyntaxTree& subject, const Classes& own);

/// The forbidden topics that a source uses. A `Clock` or `Random` that is passed in or seeded does not count.
std::set<Topic> topicsUsedBy(const SyntaxTree& source);

/// Whether the node names a type, method, constructor or field, outside the imports.
bool usesSymbol(const Node& node);

} // namespace duel
