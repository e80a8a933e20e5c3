#pragma once

#include "engine/mutation/file_index.h"

// Checks that the surrounding code still compiles after a change. In doubt, they prevent the mutant.

namespace duel {

/// Whether a variable has no initialiser and is subject to javac's definite-assignment check.
bool isBlank(const Node& variable);

/// Whether a blank variable has surely been assigned before the place.
bool isAssignedAt(const FileIndex& file, const Node& variable, const Node& place);

/// Whether a pattern in the part binds a variable that is used outside it.
bool bindsForOutside(const FileIndex& file, const Node& part);

/// Whether the part first assigns a variable declared outside it, or binds a pattern variable that is used outside it.
bool providesVariable(const FileIndex& file, const Node& part);

/// Whether the code still compiles without this expression or statement: it provides no variable, and is neither the
/// only source of a caught exception nor the only exit from a loop.
bool canDrop(const FileIndex& file, const Node& part);

/// Whether the code still compiles if a call is replaced by its receiver or argument.
bool canSkip(const FileIndex& file, const Node& call);

} // namespace duel
