#pragma once

#include "engine/game/move.h"
#include "engine/game/rejection.h"

#include <cstdio>
#include <variant>

namespace duel {

using ReadMove = std::variant<Request, Rejection>;

using ReadLine = std::variant<QJsonObject, Rejection>;

/// The object on the next line that is not blank, or why that line has none. Nothing at the end of the input. However
/// long a line is, only a bounded part of it is kept in memory.
std::optional<ReadLine> readLine(std::FILE* input);

/// The move that a line asks for, or why it is none.
ReadMove moveOn(const ReadLine& line);

} // namespace duel
