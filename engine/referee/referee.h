#pragma once

#include "engine/referee/prover/prover.h"
#include "engine/referee/search/search.h"

namespace duel {

/// Finding no difference is `Undecided`, never `Equivalent`.
enum class Ruling { Different, Equivalent, Undecided };

struct Decision {
    Ruling ruling = Ruling::Undecided;
    QString test{};   ///< If they differ: a test that has been seen to kill the mutant.
    QString reason{}; ///< The proof, or what was tried, or why a game would refuse `test`.
};

/// The effort of the short search that the referee begins with.
constexpr int firstEffort = fullEffort / 16;

/// The prover for a game's class, whose methods tests may not override.
Prover proverFor(const CompiledSubject& subject);

/// Takes a mutant that compiles, and the prover for the context's class.
Proof proveEquivalent(const JudgeContext& context, const QString& mutantSource, Prover& prover,
                      unsigned effort = fullProofEffort);

/// Decides whether a mutant differs from the class. No rule level applies. Throws `InputError` if the mutant does not
/// compile. Without `time`, the search does a fixed amount of work and is repeatable.
Decision referee(const JudgeContext& context, const QString& mutantSource, quint64 seed,
                 std::optional<Millis> time = {}, const std::optional<TestDialect>& dialect = {});

} // namespace duel
