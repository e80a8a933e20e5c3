#include "engine/room/teacher.h"

#include "engine/base/tr.h"

namespace duel {

QString seatName(const Seat& seat) {
    return seat.isStudent() ? seat.name : Tr::tr("Computer");
}

QString concernAbout(const RoomOverview& overview, std::size_t seat) {
    constexpr std::chrono::minutes longIdle{5};
    constexpr int manyRefusals = 3;
    const Seat& stored = overview.room.seats.at(seat);
    const SeatActivity& activity = overview.seats.at(seat);
    const auto idle = std::chrono::duration_cast<std::chrono::minutes>(overview.room.clock - activity.lastActive);
    if (stored.removed)
        return Tr::tr("removed");
    if (!stored.joined)
        return Tr::tr("has not come");
    if (overview.room.phase == RoomPhase::Ended || !stored.isStudent())
        return {};
    if (!activity.online)
        return Tr::tr("not connected");
    if (activity.refusals >= manyRefusals)
        return Tr::tr("refused %n time(s) in a row", nullptr, activity.refusals);
    return idle >= longIdle ? Tr::tr("idle for %n minute(s)", nullptr, static_cast<int>(idle.count())) : QString();
}

} // namespace duel
