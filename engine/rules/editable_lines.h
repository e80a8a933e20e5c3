#pragma once

#include "engine/base/range.h"
#include "engine/game/rejection.h"

namespace duel {

/// Refuses a mutant that differs from the class outside the editable lines; it may add or remove lines inside them.
/// This compares tokens, so layout does not count, but opening a comment that runs past those lines does.
std::optional<Rejection> checkEditableLines(const QString& original, const QString& mutant, LineSpan editable);

} // namespace duel
