#pragma once

#include "app/command.h"

namespace duel {

/// Declares the options that `game new` and `room open` share.
void takeGameOptions(CliCommand command, Options& options);

} // namespace duel
