#pragma once

#include "engine/opponent/knowledge.h"

namespace duel {

/// One step of help against a live mutant, as plain text. Code stands after an empty line. The knowledge must be of the
/// whole game.
QString hintOn(Knowledge& knowledge, const Mutant& mutant, HintStep step);

} // namespace duel
