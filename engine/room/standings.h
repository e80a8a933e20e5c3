#pragma once

#include "engine/room/room_folder.h"

namespace duel {

/// A student's record over rooms. Students are told apart by the letters of their names, and namesakes by their
/// platform's ids.
struct StudentStanding {
    QString name{};
    int rooms = 0;
    int points = 0;
    std::optional<Side> lastSide{}; ///< In their last room of teams.
    QString id{};
    QString letters = lettersOf(name);
};

/// Over the rooms that have ended, from a room's number on. The most points come first. A puzzle that was solved is a
/// point. Rooms that cannot be read are left out.
std::vector<StudentStanding> standingsIn(const QString& dataFolder, int firstRoom = 1);

/// The standing with the seat's name and id, or else the only one of that name that its id does not rule out.
std::optional<std::size_t> standingOf(const Seat& seat, const std::vector<StudentStanding>& standings);

} // namespace duel
