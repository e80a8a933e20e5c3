#pragma once

#include "app/command.h"

// Each adds subcommands to the program, or to the group that its parameter names.

namespace duel {

void addGameCommands(CliCommand program);
void addGameNew(CliCommand game);
void addGameShow(CliCommand game);
void addGamePlay(CliCommand game);
void addProfileCommands(CliCommand program);
void addReferee(CliCommand program);
/// `analyse` and `merge`.
void addAnalysisCommands(CliCommand program);
/// `mutate` and `test`. Their output is Devel::Mutator's, which scripts read, so it is not translated.
void addPerlCommands(CliCommand program);
void addPackCommands(CliCommand program);
/// `export` and `publish`.
void addPackEditionCommands(CliCommand pack);
/// `install`, `update` and `remove`.
void addPackInstallCommands(CliCommand pack);
/// `snapshot`, `history`, `diff` and `restore`.
void addPackHistoryCommands(CliCommand pack);
void addHandIn(CliCommand program);
void addCheckFiles(CliCommand program);
void addGrade(CliCommand program);
void addRoomCommands(CliCommand program);
/// `open` and `resume`.
void addRoomHosting(CliCommand room);
void addRoomJoin(CliCommand room);
void addDoctor(CliCommand program);

} // namespace duel
