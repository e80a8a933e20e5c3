#pragma once

#include "engine/board/contents.h"
#include "engine/board/long_texts.h"
#include "engine/board/messages.h"
#include "engine/room/protocol.h"

// What the host tells a browser that asks, from what its player may see. ui/web/src/protocol.ts has the types.

namespace duel {

/// The HTML of Markdown texts. A picture's source is `data:,N`, for an index into `pictures`.
QJsonObject richText(const QStringList& parts, const std::map<QString, QByteArray>& pictures = {});
QJsonObject taskAnswer(const ExerciseTexts& texts);

/// What came of a move or a trial. The view is up to date.
QJsonObject resultOfPlay(const message::Reply& reply, const Request& sent, const GameView& view);
/// Those that the team has had on the mutant.
QJsonObject hintsAnswer(const GameView& view, MutantId mutant);

/// A mutant's diff, why it died, and its proof or witness.
QJsonObject mutantAnswer(const QString& original, const Mutant& mutant, const QStringList& remarks);
/// The changed lines of a draft, and where those of the class are now.
QJsonObject changesAnswer(const QString& original, const QString& draft);
/// A page of the moves before the one with a number, or with 0 of all. The newest comes first.
QJsonArray timelineAnswer(const GameView& view, int before);

} // namespace duel
