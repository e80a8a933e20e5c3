#pragma once

#include "engine/game/rejection.h"
#include "engine/game/scoring.h"
#include "engine/game/view.h"
#include "engine/store/game_store.h"

#include <QJsonObject>

namespace duel {

// The command line's JSON. Scripts depend on these keys: add to them, but never rename one.

QJsonObject summaryJson(const GameSummary& game);

void addPoints(QJsonObject& player, const PlayerPoints& points);

/// A view of a game. Without a viewer, it has no sources until the game is over.
QJsonObject gameJson(GameId id, const GameView& view, Millis clock);

// The answers of `game play`, each with the state that follows it.
/// The move is the last, unless its index is given.
QJsonObject acceptedJson(const Move& move, const GameView& after, std::optional<std::size_t> index = {});
QJsonObject rejectedJson(const Rejection& rejection, const GameView& state);
QJsonObject engineErrorJson(const QString& message, const GameView& state);

QJsonObject computersMoveJson(const Move& move, const GameView& after);
/// Adds the computer's reply to an answer, and brings the answer's score, phase and turn up to date.
void addComputersMoves(QJsonObject& answer, const QJsonArray& moves, const GameView& after);

} // namespace duel
