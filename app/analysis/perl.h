#pragma once

#include "app/command.h"

namespace duel {

/// Adds `mutate` and `test`. Their output is Devel::Mutator's, which scripts read, so it is not translated.
void addPerlCommands(CliCommand program);

} // namespace duel
