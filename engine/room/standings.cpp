#include "engine/room/standings.h"

#include "engine/base/collections.h"

namespace duel {

std::vector<StudentStanding> standingsIn(const QString& dataFolder, int firstRoom) {
    std::map<QString, StudentStanding> byName;
    for (const RoomFolder& folder : RoomFolder::all(dataFolder)) {
        RoomState room;
        try {
            room = folder.load();
        } catch (const InputError&) {
            continue; // The list of rooms says why.
        }
        for (const Seat& seat : room.seats) {
            if (room.phase != RoomPhase::Ended || folder.number() < firstRoom || !seat.isStudent() || !seat.isPresent())
                continue;
            // Namesakes on a platform's roster have different ids.
            StudentStanding& standing = byName[lettersOf(seat.name) + '/' + seat.listed.id];
            standing = {seat.name, standing.rooms + 1, standing.points + seat.points,
                        room.format == RoomFormat::Teams && seat.game > 0 ? seat.side : standing.lastSide};
        }
    }
    auto standings = transformed(byName, [](const auto& entry) { return entry.second; });
    std::ranges::stable_sort(standings, std::greater(), &StudentStanding::points);
    return standings;
}

} // namespace duel
