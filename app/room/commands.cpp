#include "app/subcommands.h"

#include "app/game/json.h"
#include "app/homework/sheet_output.h"
#include "engine/base/phrases.h"
#include "engine/game/option_limits.h"
#include "engine/packs/format/pack_writer.h"
#include "engine/room/results.h"
#include "engine/room/teacher.h"

namespace duel {
namespace {

struct RoomArguments {
    int room = 1;
    RoomCommand command{};
    QString out{};
    QString assignment{};
    QString puzzle{};
    bool sendsFeedback = false;
};

QJsonValue sideOfSeat(const RoomState& room, const Seat& seat) {
    if (room.format == RoomFormat::Melee)
        return "both";
    return room.format == RoomFormat::Teams && seat.game > 0 ? toJson(seat.side)
           : room.format == RoomFormat::Teams                ? toJson(seat.wish)
                                                             : QJsonValue();
}

QJsonObject roomJson(int number, const RoomState& room) {
    return {
        {"room", number},      {"title", room.title},   {"format", nameOf(room.format)}, {"state", nameOf(room.phase)},
        {"link", room.link()}, {"opened", room.opened}, {"locked", room.locked}};
}

QJsonObject overviewJson(int number, const RoomOverview& overview) {
    const RoomState& room = overview.room;
    QJsonArray players;
    QJsonArray absent;
    for (int index = 0; const Seat& seat : room.seats) {
        const SeatActivity& activity = overview.seats.at(index++);
        QJsonObject json{{"seat", index},
                         {"name", seat.isStudent() ? seat.name : identifierOf(PlayerKind::Computer)},
                         {"side", sideOfSeat(room, seat)},
                         {"game", seat.game > 0 ? seat.game : QJsonValue()},
                         {"online", activity.online},
                         {"removed", seat.removed},
                         {"lastMove", activity.lastMove},
                         {"concern", concernAbout(overview, index - 1)}};
        addPoints(json, activity.points);
        json["points"] = activity.total();
        if (!seat.code.isEmpty()) {
            json["code"] = seat.code;
            json["link"] = room.link(seat.code);
        }
        (seat.isPresent() ? players : absent) << json;
    }
    QJsonArray games;
    for (const GameActivity& game : overview.games)
        games << QJsonObject{{"game", games.size() + 1},
                             {"phase", nameOf(game.standing.phase)},
                             {"score", toJson(game.standing.score)},
                             {"mutants", game.mutants},
                             {"tests", game.tests}};
    QJsonObject json = roomJson(number, room);
    const auto seconds = [](Millis time) { return std::chrono::duration<double>(time).count(); };
    json["served"] = overview.served;
    json["clock"] = seconds(room.clock);
    json["deadline"] = room.deadline ? seconds(*room.deadline) : QJsonValue();
    json["problem"] = overview.problem;
    json["players"] = players;
    json["absent"] = absent;
    json["games"] = games;
    return json;
}

QStringList overviewLines(int number, const RoomOverview& overview) {
    const RoomState& room = overview.room;
    QStringList lines{
        QStringList{Tr::tr("Room %1").arg(number), room.title, formatName(room.format), phaseName(room.phase)}.join(
            " · "),
        overview.served ? room.link()
                        : Tr::tr("Nobody serves it now. Resume it with: mutant-duel room resume %1").arg(number)};
    if (room.deadline && room.phase != RoomPhase::Ended)
        lines << Tr::tr("Time left: %1").arg(clockText(std::max(*room.deadline - room.clock, Millis())));
    if (!overview.problem.isEmpty())
        lines << overview.problem;
    std::vector<QStringList> rows{{Tr::tr("Seat"), Tr::tr("Name"), Tr::tr("Game"), Tr::tr("Side"), Tr::tr("Points"),
                                   room.hasRoster ? Tr::tr("Code") : QString(), Tr::tr("Notes")}};
    for (std::size_t index = 0; index < room.seats.size(); ++index) {
        const Seat& seat = room.seats[index];
        rows.push_back({QString::number(index + 1), seatName(seat),
                        seat.game > 0 ? QString::number(seat.game) : QString(), sideOfSeat(room, seat).toString(),
                        QString::number(overview.seats.at(index).total()), seat.code, concernAbout(overview, index)});
    }
    return room.seats.empty() ? lines : lines << "" << tableLines(rows);
}

ExitStatus listRooms(const CliCall& call) {
    QJsonArray rooms;
    std::vector<QStringList> rows{
        {Tr::tr("Room"), Tr::tr("Opened"), Tr::tr("Format"), Tr::tr("State"), Tr::tr("Title")}};
    for (const RoomFolder& folder : RoomFolder::all(dataFolder())) {
        try {
            const RoomState room = folder.load();
            rooms << roomJson(folder.number(), room);
            rows.push_back({QString::number(folder.number()), room.opened.section('T', 0, 0), nameOf(room.format),
                            nameOf(room.phase), room.title});
        } catch (const InputError& error) {
            warn(error.message());
        }
    }
    const QStringList none{Tr::tr("There are no rooms yet. Open one with: mutant-duel room open --class FILE")};
    return call.reply({{"rooms", rooms}}, rooms.isEmpty() ? none : tableLines(rows));
}

ExitStatus writeResults(const RoomArguments& wanted, const CliCall& call) {
    const RoomFolder folder(dataFolder(), wanted.room);
    if (wanted.sendsFeedback)
        sendFeedback(folder, {}); // A refusal comes before the minutes of grading.
    const RoomResults results = gradeRoom(folder, wanted.out, wanted.assignment, printGradingStep);
    if (wanted.sendsFeedback)
        sendFeedback(folder, results.feedbackPages);
    if (!wanted.puzzle.isEmpty() && results.puzzle)
        createPack(wanted.puzzle, *results.puzzle);
    else if (!wanted.puzzle.isEmpty())
        warn(Tr::tr("Nobody whose tests could be run missed a mutant."));
    return replyWithSheet(call, results.sheet);
}

ExitStatus printStandings(const RoomArguments& wanted, const CliCall& call) {
    const std::vector<StudentStanding> standings = standingsIn(dataFolder(), wanted.room);
    std::vector<QStringList> rows{{Tr::tr("Student"), Tr::tr("Rooms"), Tr::tr("Points")}};
    for (const StudentStanding& each : standings)
        rows.push_back({each.name, QString::number(each.rooms), QString::number(each.points)});
    QJsonArray students;
    for (const StudentStanding& each : standings)
        students << QJsonObject{
            {"name", each.name}, {"rooms", each.rooms}, {"points", each.points}, {"lastSide", toJson(each.lastSide)}};
    return call.reply({{"students", students}}, tableLines(rows));
}

} // namespace

void addRoomCommands(CliCommand program) {
    using enum RoomCommand::Kind;
    CliCommand room = program.group("room", Tr::tr("Let a whole class play together, or join one"));
    const auto wanted = std::make_shared<RoomArguments>();
    RoomCommand& command = wanted->command;
    const auto add = [&](const char* name, RoomCommand::Kind kind, const QString& help) {
        const auto carryOut = [wanted, kind](const CliCall& call) {
            wanted->command.kind = kind;
            const RoomOverview overview = commandRoom(RoomFolder(dataFolder(), wanted->room), wanted->command);
            return call.reply(overviewJson(wanted->room, overview), overviewLines(wanted->room, overview));
        };
        return room.add(name, help, carryOut).takesRoom(wanted->room);
    };
    const auto withSeat = [&](CliCommand added) {
        return added.integer<int>("SEAT", 1, maxSeats, Tr::tr("The seat's number, as \"room show\" shows it"),
                                  command.seat, CliCommand::Count::Required);
    };
    const auto withTeam = [&](CliCommand added) {
        added
            .integer<int>("--game", 1, maxSeats, Tr::tr("The game's number in the room"), command.game,
                          CliCommand::Count::Required)
            .choice("--side", Tr::tr("The side, in teams"), command.side);
    };

    addRoomHosting(room);
    room.add("list", Tr::tr("List the rooms"), listRooms);
    add("show", Show, Tr::tr("Show a room's players, games and codes"));
    add("start", Start, Tr::tr("Start all games, or go on after a pause"));
    add("pause", Pause, Tr::tr("Pause all games"));
    add("extend", Extend, Tr::tr("Add time, or take some away"))
        .integer<std::chrono::minutes>("--minutes", -maxRoomMinutes, maxRoomMinutes, Tr::tr("How much"), command.time,
                                       CliCommand::Count::Required);
    add("end", End, Tr::tr("End all games now. Open claims count as accepted."));
    add("lock", Lock, Tr::tr("Let nobody new in"));
    add("unlock", Unlock, Tr::tr("Let new players in again"));
    add("teams", FormGames, Tr::tr("Form the teams, before the start"))
        .choice("--seating", Tr::tr("How"), command.seating);
    withTeam(withSeat(add("move", Move, Tr::tr("Move a player to a game and a side"))));
    withTeam(add("add-computer", AddComputer, Tr::tr("Seat the computer in a game")));
    withSeat(add("rename", Rename, Tr::tr("Rename a player")))
        .required("NAME", "NAME", Tr::tr("The new name"), command.name);
    withSeat(add("remove", Remove, Tr::tr("Remove a player. Their moves stay.")));
    withSeat(add("release", Release, Tr::tr("Let a player take their seat again from another computer")));
    room.add("results", Tr::tr("Mark each student, and write grades and feedback"), writeResults, wanted)
        .takesRoom(wanted->room)
        .required("--out", "DIR", Tr::tr("The folder for the results"), wanted->out)
        .optional("--assignment", "NAME", Tr::tr("The column of Canvas's gradebook, if it has several"),
                  wanted->assignment)
        .optional("--puzzle", "DIR", Tr::tr("Write a pack with a puzzle on the mutants that were missed most"),
                  wanted->puzzle)
        .flag("--send-feedback", Tr::tr("Show each student in a browser their page of feedback"),
              wanted->sendsFeedback);
    room.add("standings", Tr::tr("Add up each student's points over the rooms that have ended"), printStandings, wanted)
        .integer<int>("--from", 1, std::numeric_limits<int>::max(), Tr::tr("The first room to count"), wanted->room);
    addRoomJoin(room);
}

} // namespace duel
