#pragma once

#include "app/command.h"

namespace duel {

/// Adds `game` with all its subcommands.
void addGameCommands(Command program);

void addGameNew(Command game);
void addGameList(Command game);
void addGameShow(Command game);
void addGamePlay(Command game);
void addGameExport(Command game);
void addGameDebrief(Command game);
void addGameRename(Command game);
void addGameDelete(Command game);

/// Declares the GAME argument. The target must live as long as the command's action.
void takeGameId(Command command, GameId& target);

} // namespace duel
