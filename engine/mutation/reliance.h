#pragma once

#include "engine/mutation/survey.h"

// What javac's checks of the code around a node rely on. In doubt, these give the answer that keeps a mutant from
// being made.

namespace duel {

/// Whether a variable is declared without a value, and javac makes sure that it gets one.
bool isBlank(const Node& variable);

/// Whether a blank variable has surely been assigned before the place.
bool isAssignedAt(const Survey& file, const Node& variable, const Node& place);

/// Whether a pattern in the part binds a variable that is used outside it.
bool bindsForOutside(const Survey& file, const Node& part);

/// Whether a variable from outside the part gets its first value in it, or one for outside is bound by a pattern.
bool providesVariable(const Survey& file, const Node& part);

/// Whether the rest still compiles if an expression or statement goes: it provides no variable, and it is neither all
/// that a `catch` can catch nor the only way out of a loop.
bool canDrop(const Survey& file, const Node& part);

/// Whether the rest still compiles if a call gives way to its receiver or argument.
bool canSkip(const Survey& file, const Node& call);

/// The loop or switch that a `break` or `continue` belongs to, or the labelled statement that it names.
const Node* statementLeftBy(const Node& jump);

} // namespace duel
