#include "engine/room/protocol.h"

#include "engine/base/enum_texts.h"
#include "engine/base/tr.h"

#include <QRandomGenerator>

#include <span>

namespace duel {
namespace {

QJsonObject objectInMessage(const QString& text) {
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(text.toUtf8(), &error);
    if (!document.isObject())
        throw JsonError(error.error == QJsonParseError::NoError ? "not an object" : error.errorString());
    return document.object();
}

template <typename Messages, std::size_t index = 0>
Messages messageIn(QJsonObject object) {
    if constexpr (index == std::variant_size_v<Messages>) {
        throw JsonError("unknown", "type");
    } else {
        using Message = std::variant_alternative_t<index, Messages>;
        if (object.value("type") != QJsonValue(Message::type))
            return messageIn<Messages, index + 1>(std::move(object));
        object.remove("type");
        return fromJson<Message>(object);
    }
}

void unpackEarlierMoves(const QStringList& packed, std::vector<Move>& moves) {
    std::vector<Move> all;
    for (const QString& piece : packed) {
        const QJsonDocument json = QJsonDocument::fromJson(qUncompress(QByteArray::fromBase64(piece.toLatin1())));
        if (!json.isArray())
            throw JsonError("not packed moves", "earlierMoves");
        std::ranges::move(fromJson<std::vector<Move>>(json.array()), std::back_inserter(all));
    }
    std::ranges::move(moves, std::back_inserter(all));
    moves = std::move(all);
}

} // namespace

QStringList packEarlierMoves(std::vector<Move>& moves) {
    constexpr int movesOfAPiece = 100;
    QStringList packed;
    auto rest = moves.begin();
    for (; moves.end() - rest >= movesOfAPiece; rest += movesOfAPiece) {
        const QJsonDocument json(toJson(std::span(rest, movesOfAPiece)).toArray());
        packed << QString::fromLatin1(qCompress(json.toJson(QJsonDocument::Compact), 1).toBase64());
    }
    moves.erase(moves.begin(), rest);
    return packed;
}

ClientMessage readClientMessage(const QString& text) {
    const QJsonObject object = objectInMessage(text);
    if (const int version = object["version"].toInt();
        object["type"].toString().startsWith(message::Join::type) && version != roomProtocolVersion)
        return message::Join{version};
    return messageIn<ClientMessage>(object);
}

HostMessage readHostMessage(const QString& text) {
    auto read = messageIn<HostMessage>(objectInMessage(text));
    if (auto* board = std::get_if<message::Board>(&read))
        unpackEarlierMoves(std::exchange(board->earlierMoves, {}), board->view.moves);
    if (auto* finished = std::get_if<message::Finished>(&read))
        unpackEarlierMoves(std::exchange(finished->earlierMoves, {}), finished->moves);
    return read;
}

QString randomCode(int length) {
    static const QString signs = "abcdefghjkmnpqrstuvwxyz23456789";
    QString code;
    while (code.size() < length)
        code += signs[QRandomGenerator::system()->bounded(signs.size())];
    return code;
}

QString formatName(RoomFormat format) {
    using enum RoomFormat;
    return textFor(format, {{Teams, Tr::tr("Teams")}, {Melee, Tr::tr("Melee")}, {Alone, Tr::tr("Alone")}});
}

QString phaseName(RoomPhase phase) {
    using enum RoomPhase;
    return textFor(phase, {{Waiting, Tr::tr("Not started")},
                           {Running, Tr::tr("Running")},
                           {Paused, Tr::tr("Paused")},
                           {Ended, Tr::tr("Ended")}});
}

QString obstacleIn(const message::Status& status, int waiting) {
    if (status.phase == RoomPhase::Waiting)
        return Tr::tr("You are in the room as %1. It begins when your teacher starts it.").arg(status.name);
    if (status.phase == RoomPhase::Paused)
        return Tr::tr("The teacher has paused the room.");
    if (status.phase == RoomPhase::Ended)
        return Tr::tr("This room has ended.");
    return waiting > 0 ? Tr::tr("The host is busy: %n request(s) wait, and yours is in turn.", nullptr, waiting)
                       : QString();
}

} // namespace duel
