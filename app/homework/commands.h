#pragma once

#include "app/command.h"

namespace duel {

void addHandIn(CliCommand program);
void addGrade(CliCommand program);

} // namespace duel
