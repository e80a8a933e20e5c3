#pragma once

#include "engine/base/range.h"
#include "engine/game/state.h"

namespace duel {

/// `Class` means that a pack's author is editing the class or a helper.
enum class CodeKind { Test, Mutant, Class };

/// The kind of code in an editor, and all that `Assistant` may know. A game fills it from the player's view.
struct EditorContext {
    CodeKind writing = CodeKind::Test;
    Subject subject{};                ///< For `CodeKind::Class`, the helpers are all the other files.
    std::optional<Options> options{}; ///< If unset, no game rules are checked.
    std::optional<LineSpan> editable{};
    std::vector<Test> tests{};     ///< Earlier tests, which a new test should not repeat.
    std::vector<Mutant> mutants{}; ///< Earlier mutants, which a new mutant may not repeat.

    /// The sources to compile: `text`, then the class if `text` is a test, then the helpers.
    QStringList sourcesWith(const QString& text) const {
        QStringList sources{text};
        if (writing == CodeKind::Test)
            sources << subject.source;
        for (const SourceFile& helper : subject.helpers)
            sources << helper.text;
        return sources;
    }

    /// Strict rules and editable lines forbid a new import, and moderate ones count its nodes against the mutant.
    bool mayImport() const {
        return writing != CodeKind::Mutant || !options || (options->rules == RuleLevel::Relaxed && !editable);
    }
};

} // namespace duel
