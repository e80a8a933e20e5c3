#pragma once

#include "engine/judge/compiled_subject.h"
#include "engine/rules/mutant_rules.h"

#include <set>

namespace duel {

struct CompiledMutant {
    QString source{};
    Classes program{}; ///< The mutant's classes and the helpers.
    QString code{};    ///< A digest, equal for mutants with the same bytecode.
    Lines lines{};
    std::vector<int> probes{}; ///< A test that reaches one of these on the class executes the mutant.
    /// A test that reaches none of these probes on the class behaves the same on the mutant, unless `relinks` or
    /// `changedConstants` affects it. They include the uses of changed constants. Unset if the change can matter
    /// anywhere.
    std::optional<std::vector<int>> affectedProbes{};
    bool relinks = false;                 ///< Code compiled against the class must be recompiled for this mutant.
    std::set<QString> changedConstants{}; ///< As `Type#field`. Code that inlined one has a stale value.
    QString effective = source;           ///< See `effectiveSource`. It decides `lines` and `probes`.
};

/// A digest of the bytecode that came from the first source.
QString codeOf(const Classes& program);

/// Compiles a mutant. Refuses it if it does not compile, changes nothing or, given a `level`, breaks its rules.
Admitted<CompiledMutant> admitMutant(const JudgeContext& context, const QString& source, std::optional<RuleLevel> level,
                                     AddedConstants constants = AddedConstants::Any);
/// The same, under the rules of a game or a puzzle.
inline Admitted<CompiledMutant> admitMutant(const JudgeContext& context, const QString& source,
                                            const Options& options) {
    return admitMutant(context, source, options.rules,
                       isPuzzle(options.mode) ? AddedConstants::Any : AddedConstants::Ordinary);
}

enum class SameBytecode { Refused, Allowed };

/// Compiles a mutant that no player wrote. No rule level applies, but the mutant must declare the class.
Admitted<CompiledMutant> admitGivenMutant(const JudgeContext& context, const QString& source,
                                          SameBytecode same = SameBytecode::Refused);

} // namespace duel
