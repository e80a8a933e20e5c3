#pragma once

#include "engine/grading/student_names.h"
#include "engine/room/limits.h"
#include "engine/room/protocol.h"

#include <QDir>

// What a host stores of a room. docs/data.md describes the files, whose keys are the names of these fields.

namespace duel {

struct RoomAddress {
    QString listen{}; ///< An address of this machine, or empty for all.
    quint16 port = usualRoomPort;
    QString hostName{};    ///< For the link. If it is empty, an address is chosen when the room is first served.
    QString certificate{}; ///< The path of a PEM file, as is the key. Both are empty without TLS.
    QString key{};
    bool operator==(const RoomAddress&) const = default;
    DUEL_JSON(listen, port, hostName, certificate, key)
};

/// A player of one of the room's games.
struct Place {
    int game = 0;
    Side side = Side::Attacker;
    PlayerId player{};
    bool operator==(const Place&) const = default;
    DUEL_JSON(game, side, player)
};

enum class SeatKind {
    Student,
    Computer,
    FillIn ///< A computer that plays only while a student would otherwise have no opponent.
};

struct Seat {
    QString name{};
    SeatKind kind = SeatKind::Student;
    StudentIdentity listed{}; ///< As the roster has the student, if there is one.
    QString code{};           ///< The personal one, with a roster.
    QStringList tokens{};     ///< Their hashes.
    bool joined = false;
    bool removed = false;
    std::optional<Side> wish{};
    int game = 0; ///< From 1. With 0, the seat has none.
    Side side = Side::Attacker;
    std::vector<Place> places{}; ///< Wherever it has played.
    int profile = 0;             ///< In the room's database, for its puzzles.
    int points = 0;              ///< Once the room has ended.

    bool isPresent() const { return joined && !removed; }
    bool isStudent() const { return kind == SeatKind::Student; }
    /// Where it plays now. Null until its game has begun.
    const Place* place() const {
        const auto found =
            std::ranges::find_if(places, [&](const Place& each) { return each.game == game && each.side == side; });
        return found == places.end() ? nullptr : &*found;
    }
    bool operator==(const Seat&) const = default;
    DUEL_JSON(name, kind, listed, code, tokens, joined, removed, wish, game, side, places, profile, points)
};

struct RoomState {
    int version = 1;
    QString uid{};
    QString title{};
    QString opened{}; ///< In ISO 8601.
    RoomFormat format = RoomFormat::Teams;
    int teamSize = 3;   ///< In a melee, the players of a game.
    bool hints = false; ///< In `Alone`: hints, explanations, and whether a judgement is right.
    bool hasRoster = false;
    QString code{};
    RoomAddress address{};
    RoomPhase phase = RoomPhase::Waiting;
    bool locked = false;
    Millis clock{};
    std::optional<Millis> deadline{};
    std::vector<Seat> seats{}; ///< A seat's number is its index and 1. None is ever taken out.
    std::vector<int> games{};  ///< Their ids in the room's database.

    /// It ends in the room's code, or in the one that is given. It is empty while there is no valid host name.
    QString link(const QString& personalCode = {}) const;
    bool operator==(const RoomState&) const = default;
    DUEL_JSON(version, uid, title, opened, format, teamSize, hints, hasRoster, code, address, phase, locked, clock,
              deadline, seats, games)
};

/// The game in a room's database that is never played, and of which all others are copies.
constexpr GameId templateGame{1};

/// A room's folder, which has a database of its own. Failures are `InputError`s.
class RoomFolder {
public:
    /// Throws unless there is such a room.
    RoomFolder(const QString& dataFolder, int number);
    /// Takes the next free number. It is no room until it is saved.
    static RoomFolder create(const QString& dataFolder);
    /// By number.
    static std::vector<RoomFolder> all(const QString& dataFolder);

    int number() const { return number_; }
    const QString& dataFolder() const { return dataFolder_; }
    QString path(const QString& name = {}) const { return dataFolder_ + QString("/rooms/%1/").arg(number_) + name; }
    QString packPath() const { return path("pack"); }
    /// It exists once the teacher has sent the feedback.
    QString feedbackPath(int seat) const { return path(QString("feedback/%1.html").arg(seat)); }
    QString rosterPath() const { return path("roster.csv"); }

    RoomState load() const;
    void save(const RoomState& state) const;

private:
    RoomFolder(int number, QString dataFolder) : dataFolder_(std::move(dataFolder)), number_(number) {}
    bool exists() const { return QFile::exists(path("room.json")); }

    QString dataFolder_;
    int number_;
};

} // namespace duel
