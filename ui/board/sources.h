#pragma once

#include "engine/game/view.h"
#include "ui/editor/code_editor.h"

namespace duel {

/// Pages with their captions.
using Tabs = std::vector<std::pair<QString, QWidget*>>;

/// Shows one of the pages, below a chip for each.
QWidget* makeTabs(const Tabs& tabs);
/// Loads a test with its first statement in the middle, for a place with little room.
void loadTest(CodeEditor& editor, const QString& source);

/// A read-only editor with a find bar, scrolled past the imports.
QWidget* makeSourceView(const QString& accessibleName, const QString& source);

/// A mutant's diff and why it died, over its proof or else its witness, if the view holds one.
QWidget* makeMutantView(const GameRecord& game, const Mutant& mutant);

/// The helper classes of the class under test.
QWidget* makeHelpersView(const Subject& subject);

} // namespace duel
