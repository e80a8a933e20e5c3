#pragma once

#include "engine/game/move.h"
#include "engine/game/rejection.h"

#include <cstdio>
#include <variant>

namespace duel {

using ReadMove = std::variant<Request, Rejection>;

/// The move on the next line that is not blank, or why that line is no move. Nothing at the end of the input. However
/// long a line is, only a bounded part of it is kept in memory.
std::optional<ReadMove> readMove(std::FILE* input);

} // namespace duel
