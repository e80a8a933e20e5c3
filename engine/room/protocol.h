#pragma once

#include "engine/game/view.h"

#include <QJsonDocument>

// The messages of docs/room-protocol.md.

namespace duel {

/// Raise it whenever a message changes, or a type in one that the program reads.
constexpr int roomProtocolVersion = 1;

enum class RoomFormat { Teams, Melee, Alone };
enum class RoomPhase { Waiting, Running, Paused, Ended };

namespace message {

struct Join {
    static constexpr auto type = "join";
    int version = roomProtocolVersion;
    QString code{};
    QString name{};
    QString token{}; ///< The client makes it, and keeps it, before it first joins.
    std::optional<Side> side{};
    QString language{};
    int exercise = 0;     ///< As in `Open`.
    bool returns = false; ///< After a lost connection. Only the token then counts.
    DUEL_JSON(version, code, name, token, side, language, exercise, returns)
};

/// In place of `Join`, from a browser, which gets its board as a `Screen`.
struct BrowserJoin : Join {
    static constexpr auto type = "join-browser";
};

struct Play {
    static constexpr auto type = "play";
    QString board{};
    Request request{}; ///< It must have an id. The host sets its player.
    bool isTrial = false;
    DUEL_JSON(board, request, isTrial)
};

/// Asks for a reply that follows all that has happened so far.
struct Sync {
    static constexpr auto type = "sync";
    QString id{};
    DUEL_JSON(id)
};

struct Open {
    static constexpr auto type = "open";
    int exercise = 0; ///< From 0.
    DUEL_JSON(exercise)
};

/// Asks for the teacher's hints on a puzzle, up to one more than it has had.
struct AskHint {
    static constexpr auto type = "ask-hint";
    QString board{};
    int known = 0;
    DUEL_JSON(board, known)
};

struct Say {
    static constexpr auto type = "say";
    QString id{};
    QString text{};
    DUEL_JSON(id, text)
};

/// A browser's question, which `Told` answers.
struct Ask {
    static constexpr auto type = "ask";
    enum class Topic {
        Confirmation,
        Hints,
        Test,
        Mutant,
        Claim,
        Changes,
        Task,
        Rules,
        Timeline,
        Debrief,
        Feedback,
        Check,
        Suggestions,
        AllSuggestions
    };

    QString id{};
    QString board{};
    Topic topic = Topic::Rules;
    Request request{}; ///< The move, the mutant or the text that it is about.
    int number = 0;
    DUEL_JSON(id, board, topic, request, number)
};

struct ExerciseStatus {
    QString title{};
    bool done = false;
    bool operator==(const ExerciseStatus&) const = default;
    DUEL_JSON(title, done)
};

struct Status {
    static constexpr auto type = "status";
    int room = 0;
    QString title{};
    RoomFormat format = RoomFormat::Teams;
    RoomPhase phase = RoomPhase::Waiting;
    QString name{};
    int game = 0; ///< 0 for a player who has none.
    std::vector<ExerciseStatus> exercises{};
    int exercise = 0;
    QStringList hints{}; ///< The teacher's on that exercise, as far as the player has asked for them.
    int hintsLeft = 0;
    std::map<QString, QByteArray> images{}; ///< Those of the texts that the player has been given.
    std::optional<Millis> deadline{};
    Millis clock{};
    bool operator==(const Status&) const = default;
    DUEL_JSON(room, title, format, phase, name, game, exercises, exercise, hints, hintsLeft, images, deadline, clock)
};

struct Board {
    static constexpr auto type = "board";
    QString board{}; ///< It names the game and the player.
    GameView view{};
    QStringList earlierMoves{}; ///< See `packEarlierMoves`.
    DUEL_JSON(board, view, earlierMoves)
};

struct Changed {
    static constexpr auto type = "changed";
    ViewChange change{};
    DUEL_JSON(change)
};

/// The whole of a game that is over. It takes the place of the last change.
struct Finished {
    static constexpr auto type = "finished";
    Setup setup{};
    std::vector<Move> moves{};
    QStringList earlierMoves{};
    DUEL_JSON(setup, moves, earlierMoves)
};

/// It comes before `Finished`, which is the same for all players.
struct Finishing {
    static constexpr auto type = "finishing";
    QString board{};
    PlayerId player{};
    DUEL_JSON(board, player)
};

struct Reply {
    static constexpr auto type = "reply";
    QString id{};
    std::optional<std::size_t> move{}; ///< Its index in the view, which is up to date by then.
    std::optional<Trial> trial{};
    std::optional<Rejection> rejection{};
    QString error{}; ///< The host failed, and nothing was scored.
    DUEL_JSON(id, move, trial, rejection, error)
};

/// What has changed on a browser's board, in words.
struct Screen {
    static constexpr auto type = "screen";
    std::map<QString, QJsonValue> parts{};
    std::vector<QJsonValue> mutants{};
    std::vector<QJsonValue> tests{};
    QString news{};
    DUEL_JSON(parts, mutants, tests, news)
};

/// The answer to a browser's `Ask` or `Play`.
struct Told {
    static constexpr auto type = "told";
    QString id{};
    QJsonValue answer{};
    DUEL_JSON(id, answer)
};

/// A request has waited for a worker for a while. It comes again with 0 once none waits.
struct Queued {
    static constexpr auto type = "queued";
    int waiting = 0; ///< How many requests wait in all.
    DUEL_JSON(waiting)
};

struct ChatLine {
    QString name{};
    QString text{};
    bool operator==(const ChatLine&) const = default;
    DUEL_JSON(name, text)
};

struct Chat {
    static constexpr auto type = "chat";
    std::vector<ChatLine> lines{};
    bool replaces = false; ///< Otherwise they follow the earlier ones.
    DUEL_JSON(lines, replaces)
};

/// The host then closes the connection. Its keys are the same in every version.
struct Refused {
    static constexpr auto type = "refused";
    QString message{};
    bool mayRetry = false;
    DUEL_JSON(message, mayRetry)
};

} // namespace message

using ClientMessage = std::variant<message::Join, message::BrowserJoin, message::Play, message::Sync, message::Open,
                                   message::AskHint, message::Say, message::Ask>;
/// Those that the program reads.
using HostMessage = std::variant<message::Status, message::Board, message::Changed, message::Finishing,
                                 message::Finished, message::Reply, message::Queued, message::Chat, message::Refused>;

template <typename Message>
QString encodeMessage(const Message& message) {
    QJsonObject object = toJson(message).toObject();
    object["type"] = Message::type;
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

/// Takes all whole hundreds from the start of the moves, and compresses each. A large melee has a million verdicts,
/// which would be too many for one JSON text. `readHostMessage` puts them back.
QStringList packEarlierMoves(std::vector<Move>& moves);

// These throw `JsonError`. A join of another version gives a `Join` that has nothing but that version.
ClientMessage readClientMessage(const QString& text);
HostMessage readHostMessage(const QString& text);

/// So many random letters and digits, of those that cannot be taken for each other on a projector.
QString randomCode(int length);

/// As "Teams".
QString formatName(RoomFormat format);
QString phaseName(RoomPhase phase);
/// What keeps a player who is connected from playing, or nothing. `waiting` is as in `Queued`.
QString obstacleIn(const message::Status& status, int waiting);

} // namespace duel
