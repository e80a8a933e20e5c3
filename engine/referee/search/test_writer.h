#pragma once

#include "engine/referee/search/expression_writer.h"
#include "engine/referee/search/test_dialect.h"

namespace duel {

/// `Weak` asserts only that the last result is there, as a careless tester would.
enum class Rigour { Full, Weak };

struct WrittenTest {
    QString source{}; ///< A whole test class.
    QString input{};  ///< Its statements, without what is expected of the last one.
};

/// Without a dialect, the test is for a game: in Jupiter, with the program's own libraries.
WrittenTest writeTest(const Plan& plan, const CompiledSubject& subject, const TestLimits& limits, Style style,
                      Rigour rigour, const std::optional<TestDialect>& dialect);

} // namespace duel
