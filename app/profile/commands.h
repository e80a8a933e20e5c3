#pragma once

#include "app/command.h"

namespace duel {

/// Adds `profile` with all its subcommands.
void addProfileCommands(CliCommand program);

} // namespace duel
