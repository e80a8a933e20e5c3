#include "app/subcommands.h"

#include "app/game/json.h"
#include "app/game/move_reader.h"
#include "engine/base/tr.h"
#include "engine/opponent/local_game.h"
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

/// A game, and what every player may see of it.
struct PlayedGame {
    GameConnection& connection;
    GameView known = connection.view(std::nullopt);

    const GameView& view() {
        known.apply(connection.changeSince(known));
        return known;
    }
};

/// The moves that the computer makes if it is its turn. If it fails, it is asked again with the next line.
QJsonArray letComputerPlay(PlayedGame& game) {
    QJsonArray moves;
    warnIfItFails([&] {
        game.connection.letComputerPlay([&](const Move& move) { moves << computersMoveJson(move, game.view()); });
    });
    return moves;
}

/// A line names no player: it is the move of whoever's turn it is.
Answer send(const ReadMove& line, PlayedGame& game) {
    if (const auto* rejection = std::get_if<Rejection>(&line))
        return *rejection;
    Request request = std::get<Request>(line);
    request.player = game.view().playerFor(request.kind);
    return game.connection.send(request);
}

QJsonObject answerTo(const ReadMove& line, PlayedGame& game) {
    game.connection.letComputerPlay([](const Move&) {});
    const Answer answer = send(line, game);
    const auto* move = std::get_if<Move>(&answer);
    QJsonObject json = move ? acceptedJson(*move, game.view()) : rejectedJson(std::get<Rejection>(answer), game.view());
    if (const QJsonArray replies = letComputerPlay(game); !replies.isEmpty())
        addComputersMoves(json, replies, game.view());
    return json;
}

struct PlayArguments {
    GameId game{};
    LanguageModel model{.key = modelKeyFromEnvironment()};
};

ExitStatus playGame(const PlayArguments& arguments, const CliCall& call) {
    if (const QString problem = problemWith(arguments.model); !problem.isEmpty())
        throw InputError(problem);
    LocalGame connection(arguments.game, call.services.store, call.services.worker, call.services.computersWorker,
                         arguments.model);
    PlayedGame game{connection};
    warnIfItFails([&] { connection.prepare(); });
    letComputerPlay(game);
    if (isTerminal(stdin))
        warn(Tr::tr("Type one JSON move a line, such as {\"move\":\"pass\"}. Ctrl+D leaves the game for later."));

    connection.setPlaying(true);
    ExitStatus status = ExitStatus::Done;
    while (const std::optional<ReadLine> line = readLine(stdin)) {
        QJsonObject answer;
        try {
            answer = answerTo(moveOn(*line), game);
            status = ExitStatus::Done;
        } catch (const EngineError& error) {
            answer = engineErrorJson(explain(error), game.view());
            status = ExitStatus::EngineFailed;
        }
        printJson(answer);
    }
    connection.setPlaying(false);
    warnIfItFails([&] { connection.checkClock(); });
    return status;
}

} // namespace

void addGamePlay(CliCommand game) {
    const auto arguments = std::make_shared<PlayArguments>();
    game.add("play", Tr::tr("Read one JSON move a line, and answer each with one line of JSON"), playGame, arguments)
        .takesGame(arguments->game)
        .optional("--model-address", "URL",
                  Tr::tr("A chat server to ask for the computer's mutants. The class is sent there."),
                  arguments->model.address)
        .optional("--model", "NAME", Tr::tr("The model that this server is to use"), arguments->model.name)
        .runsJava();
}

} // namespace duel
