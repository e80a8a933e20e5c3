#pragma once

#include "engine/opponent/knowledge.h"

namespace duel {

/// A claim, a new test or a pass. After a claim it is still the defender's turn.
Request chooseDefence(Knowledge& knowledge, Strength strength, const std::function<bool(MutantId)>& mayClaim = {});

} // namespace duel
