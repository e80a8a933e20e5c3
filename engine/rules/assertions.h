#pragma once

#include "engine/java/syntax_tree.h"

namespace duel {

struct Assertion {
    const Node* node = nullptr;
    int times = 1; ///< An assertion in a helper method counts once for each call of the helper.
};

struct Assertions {
    std::vector<Assertion> all{};    ///< In source order.
    const Node* recursion = nullptr; ///< A recursive call among the test's methods, if any.

    int count() const;
};

/// JUnit's and Hamcrest's `assert…` and `fail`, Mockito's `verify…`, each link of an AssertJ chain, each check of
/// Truth's, and Java's `assert`. `assertAll` and AssertJ's descriptions assert nothing themselves.
Assertions assertionsIn(const SyntaxTree& test);

} // namespace duel
