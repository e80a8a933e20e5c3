#pragma once

#include "engine/base/range.h"
#include "engine/game/state.h"

namespace duel {

/// `Class` is the class or a helper, as an author writes it.
enum class Writing { Test, Mutant, Class };

/// What is being written, and all that help with it may know. In a game it is filled from the writer's view.
struct EditorContext {
    Writing writing = Writing::Test;
    Subject subject{};                ///< For a `Class`, the helpers are all the other files.
    std::optional<Options> options{}; ///< With none, no rule applies.
    std::optional<LineSpan> editable{};
    std::vector<Test> tests{};     ///< Earlier ones, which a test should not repeat.
    std::vector<Mutant> mutants{}; ///< Earlier ones, which a mutant may not repeat.

    /// The text, then for a test the class, then the helpers.
    QStringList sourcesWith(const QString& text) const {
        QStringList sources{text};
        if (writing == Writing::Test)
            sources << subject.source;
        for (const SourceFile& helper : subject.helpers)
            sources << helper.text;
        return sources;
    }

    /// Strict rules and editable lines forbid a new import, and moderate ones count its nodes against the mutant.
    bool mayImport() const {
        return writing != Writing::Mutant || !options || (options->rules == RuleLevel::Relaxed && !editable);
    }
};

} // namespace duel
