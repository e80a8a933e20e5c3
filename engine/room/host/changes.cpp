#include "engine/room/host/changes.h"

#include "engine/base/tr.h"
#include "engine/game/option_limits.h"
#include "engine/store/profile.h"

#include <QCryptographicHash>
#include <QRandomGenerator>

namespace duel {
namespace {

bool isSameCode(const QString& own, const QString& given) {
    return !own.isEmpty() && own.compare(given.trimmed(), Qt::CaseInsensitive) == 0;
}

QString checkedSeatName(const QString& given) {
    const QString name = tidiedName(given);
    if (lettersOf(name).isEmpty())
        throw InputError(Tr::tr("A name needs at least one letter or digit."));
    return name;
}

/// Names that differ only in case, accents or punctuation would be taken for each other on the scoreboard.
Seat* seatNamed(RoomState& room, const QString& name) {
    const auto found = std::ranges::find_if(room.seats, [&](const Seat& seat) {
        return seat.isStudent() && !seat.removed && lettersOf(seat.name) == lettersOf(name);
    });
    return found == room.seats.end() ? nullptr : &*found;
}

Seat& addSeat(RoomState& room, const Seat& seat) {
    if (room.seats.size() >= maxSeats)
        throw InputError(Tr::tr("The room is full: it has %1 seats.").arg(maxSeats));
    return room.seats.emplace_back(seat);
}

Seat& seatToTake(RoomState& room, const message::Join& join) {
    if (room.hasRoster) {
        const auto own =
            std::ranges::find_if(room.seats, [&](const Seat& seat) { return isSameCode(seat.code, join.code); });
        if (own == room.seats.end())
            throw InputError(Tr::tr("This room needs your personal code. Your teacher has it."));
        return *own;
    }
    const QString name = checkedSeatName(join.name);
    Seat* namesake = seatNamed(room, name);
    if (namesake && !namesake->tokens.isEmpty())
        throw InputError(
            Tr::tr("Somebody called %1 is in the room already. Choose another name or, if that is you on another "
                   "computer, ask your teacher to release the seat.")
                .arg(namesake->name));
    return namesake ? *namesake : addSeat(room, {.name = name});
}

Seat& seatMeantBy(RoomState& room, const RoomCommand& command) {
    if (command.seat < 1 || command.seat > std::ssize(room.seats))
        throw InputError(Tr::tr("The room has no seat %1.").arg(command.seat));
    return room.seats[command.seat - 1];
}

void placeSeat(RoomState& room, Seat& seat, const RoomCommand& command) {
    const int most = room.phase == RoomPhase::Waiting ? maxSeats : static_cast<int>(room.games.size()) + 1;
    if (room.format == RoomFormat::Alone || command.game < 1 || command.game > most)
        throw InputError(Tr::tr("The room has no game %1.").arg(command.game));
    if (room.deadline && room.clock >= *room.deadline)
        throw InputError(Tr::tr("Time is up."));
    seat.game = command.game;
    seat.side = room.format == RoomFormat::Teams ? command.side : Side::Attacker;
}

void extendTime(RoomState& room, Millis time) {
    if (room.deadline && room.clock >= *room.deadline)
        throw InputError(Tr::tr("Time is up."));
    room.deadline = std::max(room.deadline.value_or(room.clock) + time, room.clock);
    if (*room.deadline > std::chrono::minutes(maxRoomMinutes))
        throw InputError(Tr::tr("A room may last a week at most."));
}

} // namespace

QString hashOfToken(const QString& token) {
    return QCryptographicHash::hash(token.toUtf8(), QCryptographicHash::Sha256).toHex();
}

int seatWithToken(const RoomState& room, const QString& token) {
    const QString hash = hashOfToken(token);
    const auto found = std::ranges::find_if(room.seats, [&](const Seat& seat) { return seat.tokens.contains(hash); });
    return found == room.seats.end() ? 0 : static_cast<int>(found - room.seats.begin()) + 1;
}

bool isCodeOf(const RoomState& room, const QString& code) {
    return isSameCode(room.code, code) ||
           std::ranges::any_of(room.seats, [&](const Seat& seat) { return isSameCode(seat.code, code); });
}

int takeSeat(RoomState& room, const message::Join& join) {
    constexpr int shortestToken = 20;
    constexpr int mostTokens = 8;
    if (join.token.size() < shortestToken)
        throw InputError(Tr::tr("A seat's token needs at least %1 characters.").arg(shortestToken));
    Seat& seat = seatToTake(room, join);
    if (seat.removed)
        throw InputError(Tr::tr("The teacher has removed you from the room."));
    if (!seat.joined && (room.phase == RoomPhase::Ended || (room.deadline && room.clock >= *room.deadline)))
        throw InputError(Tr::tr("This room has ended."));
    if (!seat.joined && room.locked)
        throw InputError(Tr::tr("The teacher has locked the room."));
    seat.joined = true;
    seat.wish = join.side;
    seat.tokens = seat.tokens.mid(seat.tokens.size() == mostTokens ? 1 : 0) << hashOfToken(join.token);
    return static_cast<int>(&seat - room.seats.data()) + 1;
}

void applyCommand(RoomState& room, const RoomCommand& command, const QString& dataFolder) {
    using enum RoomCommand::Kind;
    if (room.phase == RoomPhase::Ended && command.kind != End && command.kind != Rename && command.kind != Release)
        throw InputError(Tr::tr("This room has ended."));
    const auto form = [&] {
        if (room.format != RoomFormat::Alone)
            formGames(room, command.seating, standingsIn(dataFolder), QRandomGenerator::global()->generate());
    };
    switch (command.kind) {
    case Start:
        if (room.phase == RoomPhase::Waiting &&
            std::ranges::none_of(room.seats, [](const Seat& seat) { return seat.isStudent() && seat.game > 0; }))
            form();
        room.phase = RoomPhase::Running;
        break;
    case Pause:
        if (room.phase == RoomPhase::Waiting)
            throw InputError(Tr::tr("The room has not been started."));
        room.phase = RoomPhase::Paused;
        break;
    case Extend:
        return extendTime(room, command.time);
    case End:
        room.phase = RoomPhase::Ended;
        break;
    case Lock:
    case Unlock:
        room.locked = command.kind == Lock;
        break;
    case Rename:
        if (const Seat* other = seatNamed(room, checkedSeatName(command.name));
            other && other != &seatMeantBy(room, command))
            throw InputError(Tr::tr("Another player is called %1.").arg(other->name));
        seatMeantBy(room, command).name = checkedSeatName(command.name);
        break;
    case Remove:
        seatMeantBy(room, command).removed = true;
        break;
    case Release:
        seatMeantBy(room, command).tokens.clear();
        seatMeantBy(room, command).removed = false;
        break;
    case FormGames:
        if (room.phase != RoomPhase::Waiting)
            throw InputError(Tr::tr("The games have begun. Move single players instead."));
        return form();
    case Move:
        return placeSeat(room, seatMeantBy(room, command), command);
    case AddComputer:
        return placeSeat(room, addSeat(room, {.kind = SeatKind::Computer, .joined = true}), command);
    case Show:
    case Watch:
        break;
    }
}

} // namespace duel
