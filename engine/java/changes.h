#pragma once

#include "engine/java/probes.h"

namespace duel {

/// How a mutant's syntax tree differs from the class's, ignoring layout, comments and brackets.
struct Changes {
    std::vector<Spot> spots{}; ///< A test executes the mutant if it reaches one of these in the class.
    Lines lines{};             ///< The changed lines, numbered as in the class.
    /// One range of the mutant for each statement or field initialiser that was changed, added or removed, in order.
    std::vector<Range> statements{};
    std::optional<Range> modifier{}; ///< In the mutant, the first declaration with other modifiers or annotations.
    std::optional<Range> import{};   ///< In the mutant, the first change among the imports.
    /// A member, or a variable that several switch cases share, was added, removed or replaced. That can change the
    /// meaning of code anywhere.
    bool declaration = false;

    /// Each subtree of the mutant that is new, with the one of the class in whose place it stands, or null. They last
    /// as long as the trees.
    std::vector<std::pair<const Node*, const Node*>> newCode{};

    /// In the mutant, the place of the first change.
    Range first() const {
        return statements.empty() ? modifier.value_or(import.value_or(Range{})) : statements.front();
    }
};

Changes changesBetween(const SyntaxTree& original, const SyntaxTree& mutant);

} // namespace duel
