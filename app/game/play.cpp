#include "app/game/commands.h"

#include "app/game/json.h"
#include "app/game/move_reader.h"
#include "engine/base/tr.h"
#include "engine/opponent/computer.h"
#include "engine/process/system.h"

#include <QJsonArray>

namespace duel {
namespace {

/// Claims and passes need no JVM, and storing a clock reading is not worth a game, so these failures end nothing.
void warnIfItFails(const std::function<void()>& step) {
    try {
        step();
    } catch (const EngineError& error) {
        warn(explain(error));
    }
}

/// The moves that the computer makes if it is its turn. If it fails, it is asked again with the next line.
QJsonArray letComputerPlay(Computer& computer, const Match& match) {
    QJsonArray moves;
    warnIfItFails([&] { computer.play([&](const Move& move) { moves << computersMoveJson(move, match.state()); }); });
    return moves;
}

Answer send(const ReadMove& line, Match& match, Computer& computer) {
    const auto* request = std::get_if<Request>(&line);
    if (request == nullptr)
        return std::get<Rejection>(line);
    return request->kind == MoveKind::Hint ? computer.hint(request->mutant.value()) : match.submit(*request);
}

QJsonObject answerTo(const ReadMove& line, Match& match, Computer& computer) {
    computer.play([](const Move&) {});
    const Answer answer = send(line, match, computer);
    const auto* move = std::get_if<Move>(&answer);
    QJsonObject json =
        move ? acceptedJson(*move, match.state()) : rejectedJson(std::get<Rejection>(answer), match.state());
    if (const QJsonArray replies = letComputerPlay(computer, match); !replies.isEmpty())
        addComputersMoves(json, replies, match.state());
    return json;
}

ExitStatus playGame(GameId id, Services& services) {
    Match match(id, services.store, services.worker);
    Computer computer(match, services.computersWorker);
    if (!match.state().isOver())
        warnIfItFails([&] { match.prepare(); });
    letComputerPlay(computer, match);
    if (isTerminal(stdin))
        warn(Tr::tr("Type one JSON move a line, such as {\"move\":\"pass\"}. Ctrl+D leaves the game for later."));

    match.setClockRunning(true);
    ExitStatus status = ExitStatus::Done;
    while (const std::optional<ReadMove> line = readMove(stdin)) {
        QJsonObject answer;
        try {
            answer = answerTo(*line, match, computer);
            status = ExitStatus::Done;
        } catch (const EngineError& error) {
            answer = engineErrorJson(explain(error), match.state());
            status = ExitStatus::EngineFailed;
        }
        printJson(answer);
    }
    match.setClockRunning(false);
    warnIfItFails([&] { match.checkClock(); });
    return status;
}

} // namespace

void addGamePlay(CliCommand game) {
    const auto id = std::make_shared<GameId>();
    CliCommand command = game.add("play", Tr::tr("Read one JSON move a line, and answer each with one line of JSON"),
                                  [id](Services& services, const Invocation&) { return playGame(*id, services); });
    takeGameId(command, *id);
    command.runsJava();
}

} // namespace duel
