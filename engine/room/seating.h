#pragma once

#include "engine/room/standings.h"

// Who plays in which game, and on which side.

namespace duel {

/// `ByResults` puts students of like standing into one game.
enum class Seating { Random, ByResults, SwapSides };

/// Puts all who are present into games that are as even as their wishes for a side allow.
void formGames(RoomState& room, Seating seating, const std::vector<StudentStanding>& earlier, quint32 seed);

/// Finds a place for each student who is present and has none, and gives each student without an opponent the
/// computer. Before games have begun, it also closes gaps in their numbers.
void completeGames(RoomState& room);

/// Whether a fill-in has a student to play against, who has no other opponent.
bool isNeeded(const RoomState& room, const Seat& fillIn);

} // namespace duel
