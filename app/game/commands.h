#pragma once

#include "app/command.h"

namespace duel {

/// Adds `game` with all its subcommands.
void addGameCommands(CliCommand program);

void addGameNew(CliCommand game);
void addGameList(CliCommand game);
void addGameShow(CliCommand game);
void addGamePlay(CliCommand game);
void addGameExport(CliCommand game);
void addGameDebrief(CliCommand game);
void addGameRename(CliCommand game);
void addGameDelete(CliCommand game);

/// Declares the GAME argument. The target must live as long as the command's action.
void takeGameId(CliCommand command, GameId& target);

} // namespace duel
