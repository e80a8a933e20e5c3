#pragma once

#include "app/command.h"

namespace duel {

/// Adds `pack` with all its subcommands.
void addPackCommands(CliCommand program);

void addPackNew(CliCommand pack);
void addPackCheck(CliCommand pack);
void addPackList(CliCommand pack);

/// The pack's `name`, `title` and `kind`.
QJsonObject exerciseJson(const Exercise& exercise);
/// Each with `file`, `line`, `message`, and `exercise` if it is in one.
QJsonArray packProblemsJson(const PackProblems& problems);

} // namespace duel
