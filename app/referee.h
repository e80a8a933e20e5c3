#pragma once

#include "app/command.h"

namespace duel {

void addReferee(CliCommand program);

} // namespace duel
