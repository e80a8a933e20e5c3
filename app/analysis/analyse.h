#pragma once

#include "app/command.h"

namespace duel {

/// Adds `analyse` and `merge`.
void addAnalysisCommands(Command program);

} // namespace duel
