#pragma once

#include "engine/base/phrases.h"
#include "engine/game/wording.h"
#include "ui/theme/theme.h"

namespace duel {

/// The moves from an index on as HTML: each in a sentence, with a line for each point.
QString movesHtml(const GameRecord& view, std::size_t first, const Theme& colours = theme());

/// The same for all moves, numbered and with the score after each.
QString timelineHtml(const GameRecord& view);

/// A hint of the coach: its sentence, and any code below it.
QString hintHtml(const QString& hint);
/// Empty if the hint has none.
QString codeOfHint(const QString& hint);

/// Where the last run of moves by one side begins.
std::size_t lastTurnStart(const GameRecord& view);

/// As "line 12" or "lines 3, 7–9".
QString linesText(const Lines& lines);

} // namespace duel
