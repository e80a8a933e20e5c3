#pragma once

#include "app/command.h"

namespace duel {

/// `export`, `publish` and `import`.
void addPackEditionCommands(CliCommand pack);
/// `install`, `update` and `remove`.
void addPackInstallCommands(CliCommand pack);
/// `snapshot`, `history`, `diff` and `restore`.
void addPackHistoryCommands(CliCommand pack);

} // namespace duel
