#pragma once

#include "app/command.h"

namespace duel {

void addDoctor(CliCommand program);

} // namespace duel
