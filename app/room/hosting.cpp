#include "app/subcommands.h"

#include "app/game/options.h"
#include "engine/base/tr.h"
#include "engine/game/option_limits.h"
#include "engine/process/interruption.h"
#include "engine/room/host/room_host.h"
#include "engine/room/new_room.h"

#include <QRandomGenerator>

#include <condition_variable>

namespace duel {
namespace {

ExitStatus serveUntilStopped(const RoomHost& host, const CliCall& call) {
    const Interruption interruption;
    const int room = host.folder().number();
    call.reply({{"room", room}, {"link", host.link()}},
               {Tr::tr("Room %1 is open at %2").arg(QString::number(room), host.link()),
                Tr::tr("Start it from another terminal with: mutant-duel room start %1").arg(room),
                Tr::tr("Ctrl+C closes it. It can be resumed.")});
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait(lock, interruption.token(), [] { return false; });
    return ExitStatus::Done;
}

ExitStatus openRoom(const NewRoom& wanted, const CliCall& call) {
    return serveUntilStopped(*RoomHost::ofNewRoom(createRoom(wanted, dataFolder(), call.services.packs)), call);
}

ExitStatus resumeRoom(int room, const CliCall& call) {
    return serveUntilStopped(RoomHost(RoomFolder(dataFolder(), room)), call);
}

void takeAddress(CliCommand command, RoomAddress& address) {
    command
        .optional("--listen", "ADDRESS",
                  CliCommand::withDefault(Tr::tr("The address of this machine to listen on"), Tr::tr("all")),
                  address.listen)
        .integer<quint16>(
            "--port", 0, std::numeric_limits<quint16>::max(),
            CliCommand::withDefault(Tr::tr("The port, or 0 for a free one"), QString::number(address.port)),
            address.port)
        .optional("--host-name", "NAME", Tr::tr("What the link calls this machine"), address.hostName)
        .optional("--certificate", "FILE", Tr::tr("A certificate in the PEM format, for TLS"), address.certificate)
        .optional("--key", "FILE", Tr::tr("Its private key"), address.key);
}

} // namespace

void addRoomHosting(CliCommand room) {
    const auto wanted = std::make_shared<NewRoom>(NewRoom{.options = {.seed = QRandomGenerator::global()->generate()}});
    Options& options = wanted->options;
    CliCommand command = room.add("open", Tr::tr("Open a room, and serve it until stopped"), openRoom, wanted);
    command.optional("--class", "FILE", Tr::tr("The .java file to play on"), wanted->classFile);
    command.list("--exercise", "PACK/NAME", Tr::tr("The exercise. For alone, several puzzles or whole packs."),
                 wanted->exercises, CliCommand::Count::Optional);
    command.choice("--format", Tr::tr("Attackers against defenders, all against all, or puzzles"), wanted->format);
    command
        .integer<int>("--team-size", 1, maxSeats,
                      Tr::tr("The players of a team (default: 3), or of a melee (default: 6)"), wanted->teamSize)
        .integer<std::chrono::minutes>("--minutes", 1, maxRoomMinutes,
                                       Tr::tr("The time limit (default: 60, and none for alone)"), options.timeLimit)
        .optional("--roster", "FILE", Tr::tr("A class list. Each student then gets a personal code."), wanted->roster)
        .integer<int>("--live-mutants", 1, maxLiveMutantLimit,
                      CliCommand::withDefault(Tr::tr("The most live mutants of a player"),
                                              QString::number(options.liveMutantLimit)),
                      options.liveMutantLimit)
        .integer<int>("--claim-after", 1, maxPiecesOfAPlayer,
                      Tr::tr("Claim a mutant once so many later tests have executed it and passed"), options.claimAfter)
        .flag("--hints", Tr::tr("Allow the coach in teams, and hints and explanations in puzzles"),
              options.hotSeatHints);
    command.choice("--view", Tr::tr("Whether each side sees the other's code"), options.visibility);
    takeGameOptions(command, options);
    takeAddress(command, wanted->address);

    const auto number = std::make_shared<int>();
    room.add("resume", Tr::tr("Serve a room again, under the same link"), resumeRoom, number).takesRoom(*number);
}

} // namespace duel
