#pragma once

#include "engine/game/state.h"
#include "ui/editor/class_editor.h"

namespace duel {

/// The icon and colour of a mutant's state. States that look the same count together.
Badge badgeOf(MutantState state);

/// As "alive" or "killed by test 3".
QString fateOf(const Mutant& mutant);

/// As "Mutant 4 · alive · 3 points".
QString summaryOf(const Mutant& mutant);

/// The coverage and the mutants of each line of the class.
LineNotes lineNotesOf(const GameState& view);

} // namespace duel
