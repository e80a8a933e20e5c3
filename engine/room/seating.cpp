#include "engine/room/seating.h"

#include <QRandomGenerator>

namespace duel {
namespace {

int playersIn(const RoomState& room, int game, std::optional<Side> side) {
    return static_cast<int>(std::ranges::count_if(room.seats, [&](const Seat& seat) {
        return seat.isPresent() && seat.kind != SeatKind::FillIn && seat.game == game &&
               seat.side == side.value_or(seat.side);
    }));
}

int gamesIn(const RoomState& room) {
    int most = static_cast<int>(room.games.size());
    for (const Seat& seat : room.seats)
        most = std::max(most, seat.isPresent() ? seat.game : 0);
    return most;
}

/// In a melee all sit on the attackers' side.
std::vector<Side> sidesIn(const RoomState& room) {
    return room.format == RoomFormat::Teams ? std::vector{Side::Attacker, Side::Defender} : std::vector{Side::Attacker};
}

/// The smallest team takes the student. One more than a team's size is better than a game with nobody else.
void seatLatecomer(RoomState& room, Seat& seat) {
    const std::optional<Side> wish = room.format == RoomFormat::Teams ? seat.wish : std::nullopt;
    std::tuple best(room.teamSize + 1, gamesIn(room) + 1, wish.value_or(Side::Attacker));
    for (int game = 1; game <= gamesIn(room); ++game)
        for (const Side side : sidesIn(room))
            if (const int size = playersIn(room, game, side); side == wish.value_or(side) && size < std::get<0>(best))
                best = {size, game, side};
    std::tie(std::ignore, seat.game, seat.side) = best;
}

} // namespace

void formGames(RoomState& room, Seating seating, const std::vector<StudentStanding>& earlier, quint32 seed) {
    std::vector<Seat*> order;
    std::map<const Seat*, StudentStanding> standings;
    for (Seat& seat : room.seats) {
        if (!seat.isPresent())
            continue;
        order.push_back(&seat);
        const std::optional<std::size_t> found = standingOf(seat, earlier);
        standings[&seat] = found ? earlier[*found] : StudentStanding();
    }
    std::ranges::shuffle(order, QRandomGenerator(seed));
    if (seating == Seating::ByResults)
        std::ranges::stable_sort(order, std::greater(), [&](const Seat* seat) { return standings[seat].points; });

    std::map<const Seat*, Side> fixed;
    Score sizes;
    for (const Seat* seat : order) {
        const std::optional<Side> last = seating == Seating::SwapSides ? standings[seat].lastSide : std::nullopt;
        if (room.format != RoomFormat::Teams)
            fixed[seat] = Side::Attacker;
        else if (last || seat->wish)
            fixed[seat] = last ? opposite(*last) : *seat->wish;
        if (fixed.contains(seat))
            ++sizes.of(fixed[seat]);
    }
    for (Seat* seat : order) {
        // At a tie the sides take the next student by turns, so that neither gets all the stronger ones.
        const bool defends =
            sizes.attacker == sizes.defender ? sizes.attacker % 2 == 0 : sizes.defender < sizes.attacker;
        seat->side = fixed.contains(seat) ? fixed[seat] : defends ? Side::Defender : Side::Attacker;
        sizes.of(seat->side) += fixed.contains(seat) ? 0 : 1;
    }

    // No game is left without a side that has somebody, even if teams must then be larger.
    const auto [fewer, more] = std::minmax(sizes.attacker, sizes.defender);
    const int games = std::min((more + room.teamSize - 1) / room.teamSize, fewer > 0 ? fewer : more);
    for (Score dealt; Seat * seat : order)
        seat->game = 1 + dealt.of(seat->side)++ * games / sizes.of(seat->side);
}

void completeGames(RoomState& room) {
    if (room.games.empty()) {
        std::map<int, int> numbers;
        for (const Seat& seat : room.seats)
            if (seat.isPresent() && seat.game > 0)
                numbers[seat.game] = 0;
        for (int count = 0; auto& entry : numbers)
            entry.second = ++count;
        for (Seat& seat : room.seats)
            seat.game = seat.isPresent() ? numbers[seat.game] : 0;
    }
    for (Seat& seat : room.seats)
        if (seat.isPresent() && seat.game == 0)
            seatLatecomer(room, seat);
    for (int game = 1; game <= gamesIn(room); ++game) {
        for (const Side side : sidesIn(room)) {
            const Seat fillIn{.kind = SeatKind::FillIn, .joined = true, .game = game, .side = side};
            const auto isSuch = [&](const Seat& seat) {
                return seat.kind == fillIn.kind && seat.game == game && seat.side == side;
            };
            if (isNeeded(room, fillIn) && std::ranges::none_of(room.seats, isSuch))
                room.seats.push_back(fillIn);
        }
    }
}

bool isNeeded(const RoomState& room, const Seat& fillIn) {
    const int all = playersIn(room, fillIn.game, std::nullopt);
    return room.format == RoomFormat::Teams ? all > 0 && playersIn(room, fillIn.game, fillIn.side) == 0 : all == 1;
}

} // namespace duel
