#pragma once

#include "app/command.h"

namespace duel {

/// Adds `analyse` and `merge`.
void addAnalysisCommands(CliCommand program);

} // namespace duel
