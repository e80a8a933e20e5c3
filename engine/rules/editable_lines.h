#pragma once

#include "engine/base/range.h"
#include "engine/game/rejection.h"

namespace duel {

/// Refuses a mutant that differs from the class before or after the editable lines, of which it may have more or fewer.
/// Tokens are compared: layout is no change, and a comment that is opened in those lines and swallows others is one.
std::optional<Rejection> checkEditableLines(const QString& original, const QString& mutant, LineSpan editable);

} // namespace duel
