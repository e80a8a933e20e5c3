#pragma once

#include "app/command.h"

namespace duel {

/// Adds `profile` with all its subcommands.
void addProfileCommands(Command program);

} // namespace duel
