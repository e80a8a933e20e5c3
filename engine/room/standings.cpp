#include "engine/room/standings.h"

namespace duel {

std::optional<std::size_t> standingOf(const Seat& seat, const std::vector<StudentStanding>& standings) {
    const QString letters = lettersOf(seat.name);
    std::vector<std::size_t> possible;
    for (std::size_t index = 0; index < standings.size(); ++index) {
        const StudentStanding& each = standings[index];
        if (each.letters != letters)
            continue;
        if (each.id == seat.listed.id)
            return index;
        if (each.id.isEmpty() || seat.listed.id.isEmpty())
            possible.push_back(index);
    }
    return possible.size() == 1 ? std::optional(possible.front()) : std::nullopt;
}

std::vector<StudentStanding> standingsIn(const QString& dataFolder, int firstRoom) {
    std::vector<StudentStanding> standings;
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
            const std::optional<std::size_t> known = standingOf(seat, standings);
            StudentStanding& standing = known ? standings[*known] : standings.emplace_back();
            standing = {seat.name, standing.rooms + 1, standing.points + seat.points,
                        room.format == RoomFormat::Teams && seat.game > 0 ? seat.side : standing.lastSide,
                        seat.listed.id.isEmpty() ? standing.id : seat.listed.id};
        }
    }
    std::ranges::stable_sort(standings, std::greater(), &StudentStanding::points);
    return standings;
}

} // namespace duel
