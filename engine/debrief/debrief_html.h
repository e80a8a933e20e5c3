#pragma once

#include "engine/base/html.h"
#include "engine/debrief/debrief.h"

namespace duel {

/// A review as one page, which runs no script and loads nothing. It leaves out what has not been worked out.
Html debriefHtml(const GameReview& review);

/// Writes that page in one step. It replaces an earlier debrief, but no other file. Throws `InputError`.
void writeDebrief(const GameReview& review, const QString& file);

} // namespace duel
