#pragma once

#include "engine/java/syntax_tree.h"

namespace duel {

/// How many calls into the class the test's source contains. A run may make more, for example through a stream.
int writtenCalls(const SyntaxTree& test, const SyntaxTree& subject);

/// How many of the class's results a test checks, however it bundles them. These count:
/// - a value that a method returns or a field holds, unless the test drops it or only gives it back to the class;
/// - a call that may print, once the test captures the output;
/// - a `catch`.
/// `callsMade` is the number of calls in a run, or 0. It tells how often a stream has called the test's lambdas.
int checkedResults(const SyntaxTree& test, const SyntaxTree& subject, int callsMade);

} // namespace duel
