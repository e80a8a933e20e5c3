#include "app/subcommands.h"

#include "app/game/json.h"
#include "app/game/move_reader.h"
#include "engine/base/tr.h"
#include "engine/game/attempt.h"
#include "engine/room/client/room_client.h"

namespace duel {
namespace {

/// Answers the lines of `room join`.
class SeatAtTerminal {
public:
    explicit SeatAtTerminal(RoomClient& client) : client_(client) {}

    const GameView& view() {
        if (const auto game = client_.seat().game; std::exchange(game_, game) != game)
            view_ = game->view({});
        view_.apply(game_->changeSince(view_));
        return view_;
    }

    QJsonObject answerTo(const ReadLine& line) {
        const QJsonObject json =
            std::holds_alternative<QJsonObject>(line) ? std::get<QJsonObject>(line) : QJsonObject();
        const QString word = json["move"].toString();
        if (word == "say") {
            const auto rejection = client_.say(json["text"].toString());
            return rejection ? rejectedJson(*rejection, view()) : QJsonObject{{"accepted", true}};
        }
        if (word == "open")
            return open(json["exercise"].toInt() - 1);
        if (word == "hint" && isPuzzle(view().options.mode))
            client_.askHint();
        return word == "look" || (word == "hint" && isPuzzle(view().options.mode))
                   ? look()
                   : play(moveOn(line), json["try"].toBool());
    }

private:
    QJsonObject open(int exercise) {
        const SeatView seat = client_.seat();
        if (exercise < 0 || exercise >= std::ssize(seat.status.exercises))
            return rejectedJson(
                {Reason::BadRequest, Tr::tr("This move needs \"exercise\": the number of one of the room's puzzles.")},
                view());
        if (exercise != seat.status.exercise) {
            client_.open(exercise);
            client_.waitUntil([&](const SeatView& now) { return now.game != seat.game; });
        }
        return look();
    }

    QJsonObject look() {
        client_.sync();
        const SeatView seat = client_.seat();
        QJsonObject json = gameJson(GameId{seat.status.game}, view(), client_.clock());
        json["source"] = view_.subject.source;
        json["room"] = nameOf(seat.status.phase);
        if (const auto deadline = view_.deadline ? view_.deadline : seat.status.deadline)
            json["deadline"] = std::chrono::duration<double>(*deadline).count();
        json["chat"] = toJson(seat.chat);
        json["exercises"] = toJson(seat.status.exercises);
        json["hints"] = toJson(seat.status.hints);
        return json;
    }

    QJsonObject play(const ReadMove& move, bool isTrial) {
        if (const auto* rejection = std::get_if<Rejection>(&move))
            return rejectedJson(*rejection, view());
        view();
        const std::shared_ptr<RemoteGame> game = game_;
        if (isTrial) {
            const TrialAnswer answer = game->tryOut(std::get<Request>(move));
            const auto* trial = std::get_if<Trial>(&answer);
            return trial ? QJsonObject{{"accepted", true}, {"trial", toJson(*trial)}}
                         : rejectedJson(std::get<Rejection>(answer), view());
        }
        const Answer answer = game->send(std::get<Request>(move));
        view_.apply(game->changeSince(view_));
        const auto* made = std::get_if<Move>(&answer);
        QJsonObject json =
            made ? acceptedJson(*made, view_, game->lastSent()) : rejectedJson(std::get<Rejection>(answer), view_);
        if (isPuzzle(view_.options.mode)) {
            const PuzzleReply reply = replyTo(answer, view_);
            json["message"] = reply.message;
            json["result"] = nameOf(reply.result);
        }
        return json;
    }

    RoomClient& client_;
    std::shared_ptr<RemoteGame> game_;
    GameView view_;
};

ExitStatus joinRoom(const Invitation& invitation, const CliCall& call) {
    const auto client = RoomClient::join(invitation, dataFolder(), call.services.store);
    const SeatView seated = client->waitUntil([](const SeatView& seat) {
        return seat.game ||
               (seat.status.phase == RoomPhase::Ended && seat.status.game == 0 && seat.status.exercises.empty());
    });
    if (seated.link == SeatView::Link::Unreachable)
        throw EngineError(seated.problem);
    if (!seated.game)
        throw InputError(seated.isFinal() ? seated.problem : Tr::tr("This room has ended."));

    SeatAtTerminal seat(*client);
    printJson(
        {{"seated", true}, {"side", seated.status.format == RoomFormat::Melee ? "both" : nameOf(seat.view().side())}});
    ExitStatus status = ExitStatus::Done;
    while (const std::optional<ReadLine> line = readLine(stdin)) {
        QJsonObject answer;
        try {
            answer = seat.answerTo(*line);
            status = ExitStatus::Done;
        } catch (const EngineError& error) {
            answer = engineErrorJson(error.message(), seat.view());
            status = client->seat().isFinal() ? ExitStatus::BadInput : ExitStatus::EngineFailed;
        }
        printJson(answer);
    }
    return status;
}

} // namespace

void addRoomJoin(CliCommand room) {
    const auto invitation = std::make_shared<Invitation>();
    room.add("join", Tr::tr("Take a seat, and play as with \"game play\""), joinRoom, invitation)
        .required("LINK", "LINK", Tr::tr("The room's link"), invitation->link)
        .required("--name", "NAME", Tr::tr("Your name"), invitation->name)
        .optional("--code", "CODE", Tr::tr("Your personal code, in a room with a roster"), invitation->personalCode)
        .text("--side", namesOf<Side>().join('|'), Tr::tr("The side that you wish for"), CliCommand::Count::Optional,
              [invitation](const QString& name) { invitation->side = CliCommand::oneOf<Side>(name); })
        .usesProfile();
}

} // namespace duel
