#pragma once

#include "app/command.h"

namespace duel {

/// `export`, `publish` and `import`.
void addPackEditionCommands(Command pack);
/// `install`, `update` and `remove`.
void addPackInstallCommands(Command pack);
/// `snapshot`, `history`, `diff` and `restore`.
void addPackHistoryCommands(Command pack);

} // namespace duel
