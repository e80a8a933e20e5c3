#pragma once

#include "engine/rules/breaches.h"
#include "engine/rules/forbidden_api.h"
#include "engine/rules/test_rules.h"

#include <set>

namespace duel {

/// A mutant may use what the class already uses, and nothing else that is forbidden.
void checkFairPlayOfMutant(const SyntaxTree& mutant, const SyntaxTree& subject, Breaches& breaches);

/// A test may use nothing that is forbidden. But where the class asks its caller for a clock or a source of random
/// numbers, the test may hand it a mock, a fixed clock or a seeded generator.
void checkFairPlayOfTest(const SyntaxTree& test, const TestTarget& target, Breaches& breaches);

/// The same for an ordinary JUnit file, which may also log, and use JUnit's time limits and stock runners.
void checkFairPlayOfSuite(const SyntaxTree& suite, const TestTarget& target, Breaches& breaches);

/// The topics that the class or a helper brings in itself. A clock or a generator that it is given or seeds is none.
std::set<Topic> topicsUsedBy(const SyntaxTree& source);

/// A node that names a type, method, constructor or field, outside the imports.
bool usesSymbol(const Node& node);

} // namespace duel
