#pragma once

#include "engine/judge/compiled_subject.h"

#include <set>

namespace duel {

struct CompiledTest {
    QString source{};
    QStringList otherSources{}; ///< The files that are compiled with it. Only homework has any.
    TestClass code{};
    std::set<QString> constants{}; ///< The constants that javac inlined into it, as `Type#field`.
    /// A version that gets each constant's value at load time, if that is safe. See open_constants.h.
    std::optional<TestClass> forOtherConstants{};
    QString digest{}; ///< Equal for tests with the same bytecode.
    int assertions = 0;
    int calls = 0;
    std::vector<int> probes{}; ///< The probes that it reaches on the class, ascending.
    Lines lines{};
    Budget budget{};         ///< The budget of its runs on mutants.
    QString output{};        ///< The start of what the test and the class printed.
    bool needsJUnit = false; ///< The test fails if its methods are called without JUnit.
    /// Why a stored test cannot be used any more: `Flaky` or `Outdated`.
    std::optional<Outcome> fault{};
};

/// Compiles a test and runs it on the class. Refuses it if it breaks a rule or does not pass every time.
Admitted<CompiledTest> admitTest(const JudgeContext& context, const QString& source, const TestLimits& limits);

/// The rejection of a test that earlier runs showed to be flaky.
Rejection flakyRejection();

/// Compiles stored tests, which may have been admitted under other rules or on another JVM. None is refused, but one
/// that no longer compiles or passes gets a `fault`.
std::vector<CompiledTest> restoreTests(const JudgeContext& context, const QStringList& sources);

} // namespace duel
