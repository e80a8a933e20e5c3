#pragma once

#include "engine/referee/search/expression_writer.h"

namespace duel {

/// `Weak` asserts only that the last result is there, as a careless tester would.
enum class Rigour { Full, Weak };

struct WrittenTest {
    QString source{}; ///< A whole JUnit 5 test class.
    QString input{};  ///< Its statements, without what is expected of the last one.
};

WrittenTest writeTest(const Plan& plan, const CompiledSubject& subject, const TestLimits& limits, Style style,
                      Rigour rigour = Rigour::Full);

/// The test methods in any source that have the name which `writeTest` would give them.
std::set<QString> methodsNamedByReferee(const QString& source);

} // namespace duel
