#pragma once

#include "engine/base/html.h"
#include "engine/base/phrases.h"
#include "engine/board/messages.h"
#include "engine/game/wording.h"
#include "ui/theme/theme.h"

namespace duel {

/// The moves from an index on, to the last or up to `end`, as HTML: each in a sentence, with a line for each point.
Html movesHtml(const GameRecord& view, std::size_t first, const Theme& colours = theme(), const QString& advice = {},
               std::optional<std::size_t> end = {});
/// What matters most of them on one line: the last move that killed, or else the last.
QString summaryOfMoves(const GameRecord& view, std::size_t first);

/// The same for all moves, numbered and with the score after each.
Html timelineHtml(const GameRecord& view);

/// The coach's hints below a title or, without one, as a numbered list.
Html hintsHtml(const QStringList& hints, const QString& title = {});

Html messageHtml(const BoardMessage& message);

/// Where the last run of moves by one side begins.
std::size_t lastTurnStart(const GameRecord& view);

} // namespace duel
