#pragma once

#include "app/command.h"

namespace duel {

void addHandIn(Command program);
void addGrade(Command program);

} // namespace duel
