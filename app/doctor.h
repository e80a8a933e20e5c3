#pragma once

#include "app/command.h"

namespace duel {

void addDoctor(Command program);

} // namespace duel
