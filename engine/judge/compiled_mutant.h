#pragma once

#include "engine/judge/compiled_subject.h"

#include <set>
#include <variant>

namespace duel {

struct CompiledMutant {
    QString source{};
    Classes program{}; ///< With the helpers.
    QString code{};    ///< Equal for mutants with the same bytecode.
    Lines lines{};
    std::vector<int> probes{}; ///< A test that reaches one of these on the class executes the mutant.
    /// A run that reaches none of these on the class goes the same way on the mutant, unless its test does not fit the
    /// mutant. They include the uses of changed constants. Nothing if the change can matter anywhere.
    std::optional<std::vector<int>> metAt{};
    bool relinks = false;                 ///< What was compiled against the class does not fit it.
    std::set<QString> changedConstants{}; ///< As `Type#field`. What inlined one of these does not fit it.
};

/// A digest of the bytecode that came from the first source.
QString codeOf(const Classes& program);

/// Compiles a mutant, and refuses it if it changes nothing or breaks a rule of the level. With no level, only what does
/// not compile or changes nothing is refused.
std::variant<CompiledMutant, Rejection> admitMutant(const JudgeContext& context, const QString& source,
                                                    std::optional<RuleLevel> level);

enum class SameBytecode { Refused, Allowed };

/// Compiles a mutant that no player wrote. No rule level applies, but it must declare the class.
std::variant<CompiledMutant, Rejection> admitGivenMutant(const JudgeContext& context, const QString& source,
                                                         SameBytecode same = SameBytecode::Refused);

} // namespace duel
