#pragma once

#include "engine/game/state.h"
#include "ui/editor/class_editor.h"

namespace duel {

/// The icon and colour of a mutant's state. States that look the same count together.
Badge badgeOf(MutantState state);

/// The coverage and the mutants of each line of the class.
LineNotes lineNotesOf(const GameRecord& view);

} // namespace duel
