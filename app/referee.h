#pragma once

#include "app/command.h"

namespace duel {

void addReferee(Command program);

} // namespace duel
