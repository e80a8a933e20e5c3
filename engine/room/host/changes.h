#pragma once

#include "engine/room/teacher.h"

// How joining and the teacher's commands change what is stored of a room.

namespace duel {

QString hashOfToken(const QString& token);
/// The seat that a token belongs to, or 0.
int seatWithToken(const RoomState& room, const QString& token);

/// Whether it is the room's code or a student's own, in any letter case.
bool isCodeOf(const RoomState& room, const QString& code);

/// Gives a seat to one who has a right code, and returns its number. Throws `InputError`, for the student.
int takeSeat(RoomState& room, const message::Join& join);

/// Throws `InputError`, for the teacher.
void applyCommand(RoomState& room, const RoomCommand& command, const QString& dataFolder);

} // namespace duel
