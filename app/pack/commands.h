#pragma once

#include "app/command.h"

namespace duel {

/// Adds `pack` with all its subcommands.
void addPackCommands(Command program);

void addPackNew(Command pack);
void addPackCheck(Command pack);
void addPackList(Command pack);

/// Its `name`, `title` and `kind`.
QJsonObject exerciseJson(const Exercise& exercise);
/// Each with `file`, `line`, `message`, and `exercise` if it is in one.
QJsonArray packProblemsJson(const PackProblems& problems);

} // namespace duel
