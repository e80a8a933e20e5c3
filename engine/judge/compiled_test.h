#pragma once

#include "engine/judge/compiled_subject.h"

#include <set>
#include <variant>

namespace duel {

struct CompiledTest {
    QString source{};
    TestClass code{};
    std::set<QString> constants{}; ///< Those that it inlines, as `Type#field`.
    int assertions = 0;
    int calls = 0;
    std::vector<int> probes{}; ///< Those that it reaches on the class, ascending.
    Lines lines{};
    Budget budget{};     ///< For its runs on mutants.
    bool passes = false; ///< It passed on the class twice.
};

/// Compiles a test and runs it on the class, and refuses it if it breaks a rule or does not pass twice.
std::variant<CompiledTest, Rejection> admitTest(const Court& court, const QString& source, const TestLimits& limits);

/// The same for a test that was admitted before, perhaps under other rules or on another JVM: nothing is refused, and
/// it may no longer pass. Throws `EngineError` if it no longer compiles.
CompiledTest restoreTest(const Court& court, const QString& source);

} // namespace duel
