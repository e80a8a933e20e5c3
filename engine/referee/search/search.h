#pragma once

#include "engine/judge/outcomes.h"
#include "engine/referee/search/test_writer.h"

namespace duel {

/// Effort is counted in tries of a short plan, so that a seed gives the same result on any machine.
/// This much takes the worker about a second.
constexpr int fullEffort = 40'000;

struct SearchOptions {
    quint64 seed = 0;
    int effort = fullEffort;
    TestLimits limits{};
    std::optional<Millis> time{}; ///< Ends the search earlier. With it, the result depends on the machine.
    std::vector<qint64> leads{};  ///< Numbers to try first as arguments, in this order.
    /// For a mutant that is seen to compare other numbers than the class, and so can most likely be killed.
    int extraEffort = 0;
    std::optional<TestDialect> dialect{}; ///< For a test that goes into a user's project.
    QStringList tests{};                  ///< The sources of existing tests, whose values are worth trying.
};

struct FoundTest {
    CompiledTest test{}; ///< Admitted like a player's.
    QString input{};     ///< Its statements, without the answer.
    QString source{};    ///< In the dialect that was asked for. `test` is the same test in Jupiter.
};

struct SearchResult {
    std::optional<FoundTest> found{};
    int effort = 0; ///< Spent until the find: how hard it was.
    qint64 tries = 0;
    bool reached = false; ///< Some try got to a changed method, or to the probe.
    bool callable = true; ///< It is false if the class was seen to have nothing that a test can call.
    /// Methods without any input that alone run the change, and did the same in both versions. That is a proof.
    QStringList alikeMethods{};
};

/// Searches for calls on which a mutant differs from the class, shrinks them, and writes a test that has been seen to
/// obey the rules and to kill the mutant.
SearchResult findKillingTest(const JudgeContext& context, const CompiledMutant& mutant, const SearchOptions& options);

/// The same for a test that reaches one of the class's probes.
SearchResult findReachingTest(const JudgeContext& context, int probe, Rigour rigour, const SearchOptions& options);

} // namespace duel
