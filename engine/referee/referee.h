#pragma once

#include "engine/base/time_limit.h"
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

struct RefereeOptions {
    quint64 seed = 0;
    /// With one, the search goes on until shortly before it. Otherwise the work is fixed, and the result repeatable.
    std::optional<Deadline> deadline{};
    int effort = 3 * fullEffort; ///< Of the search that follows the prover.
    std::optional<TestDialect> dialect{};
    QStringList tests{}; ///< See `SearchOptions`.
};

/// Decides whether a mutant differs from the class. No rule level applies. Throws `InputError` if the mutant does not
/// compile. A call that hangs inside the JDK can outlast the deadline, unless the context's token stops there.
Decision referee(const JudgeContext& context, const QString& mutantSource, const RefereeOptions& options = {});

} // namespace duel
