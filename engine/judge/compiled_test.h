#pragma once

#include "engine/judge/compiled_subject.h"

#include <set>
#include <variant>

namespace duel {

struct CompiledTest {
    QString source{};
    TestClass code{};
    std::set<QString> constants{}; ///< Those that it inlines, as `Type#field`.
    /// The test with open constants, if that behaves like one that is compiled against each mutant.
    std::optional<TestClass> forOtherConstants{};
    QString digest{}; ///< Equal for tests with the same bytecode.
    int assertions = 0;
    int calls = 0;
    std::vector<int> probes{}; ///< Those that it reaches on the class, ascending.
    Lines lines{};
    Budget budget{};         ///< For its runs on mutants.
    QString output{};        ///< The start of what it and the class printed.
    bool needsJUnit = false; ///< It does not pass when it is called directly.
    /// Why a stored test cannot be used any more: `Flaky` or `Outdated`.
    std::optional<Outcome> fault{};
};

/// Compiles a test and runs it on the class, and refuses it if it breaks a rule or does not pass every time.
std::variant<CompiledTest, Rejection> admitTest(const JudgeContext& context, const QString& source,
                                                const TestLimits& limits);

/// For a test that is known to be flaky, with no run at hand that shows it.
Rejection flakyRejection();

/// Compiles tests that were admitted before, perhaps under other rules or on another JVM: nothing is refused, but one
/// that no longer compiles or passes has a fault.
std::vector<CompiledTest> restoreTests(const JudgeContext& context, const QStringList& sources);

} // namespace duel
