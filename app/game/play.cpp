#include "app/game/commands.h"

#include "app/game/json.h"
#include "app/game/move_reader.h"
#include "engine/base/tr.h"
#include "engine/match/match.h"

#include <unistd.h>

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

QJsonObject answerTo(const ReadMove& line, Match& match) {
    const auto* request = std::get_if<Request>(&line);
    const Answer answer = request != nullptr ? match.submit(*request) : std::get<Rejection>(line);
    if (const auto* move = std::get_if<Move>(&answer))
        return acceptedJson(*move, match.state());
    return rejectedJson(std::get<Rejection>(answer), match.state());
}

ExitStatus playGame(GameId id, Services& services) {
    Match match(id, services.store, services.worker);
    if (!match.state().isOver())
        warnIfItFails([&] { match.prepare(); });
    if (isatty(STDIN_FILENO) != 0)
        warn(Tr::tr("Type one JSON move a line, such as {\"move\":\"pass\"}. Ctrl+D leaves the game for later."));

    match.setClockRunning(true);
    ExitStatus status = ExitStatus::Done;
    while (const std::optional<ReadMove> line = readMove(stdin)) {
        QJsonObject answer;
        try {
            answer = answerTo(*line, match);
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

void addGamePlay(Command game) {
    const auto id = std::make_shared<GameId>();
    Command command = game.add("play", Tr::tr("Read one JSON move a line, and answer each with one line of JSON"),
                               [id](Services& services, const Invocation&) { return playGame(*id, services); });
    takeGameId(command, *id);
    command.runsJava();
}

} // namespace duel
