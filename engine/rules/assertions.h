#pragma once

#include "engine/java/syntax_tree.h"

namespace duel {

struct Assertion {
    const Node* node = nullptr;
    int times = 1; ///< One in a method of the test counts once for each call of that method.
};

struct Assertions {
    std::vector<Assertion> all{};    ///< In the order of the source.
    const Node* recursion = nullptr; ///< A call by which a method of the test comes back to itself.

    int count() const;
};

/// JUnit's and Hamcrest's `assert…` and `fail`, Mockito's `verify…`, each link of an AssertJ chain, each check of
/// Truth's, and Java's `assert`. `assertAll` and AssertJ's descriptions assert nothing themselves.
Assertions assertionsIn(const SyntaxTree& test);

/// The calls of the class's code that the test's source spells out. A run may make more, as through a stream.
int writtenCalls(const SyntaxTree& test, const SyntaxTree& subject);

} // namespace duel
