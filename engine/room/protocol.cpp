#include "engine/room/protocol.h"

#include "engine/base/enum_texts.h"
#include "engine/base/tr.h"

#include <QRandomGenerator>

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

} // namespace

ClientMessage readClientMessage(const QString& text) {
    const QJsonObject object = objectInMessage(text);
    if (const int version = object["version"].toInt();
        object["type"] == QJsonValue(message::Join::type) && version != roomProtocolVersion)
        return message::Join{version};
    return messageIn<ClientMessage>(object);
}

HostMessage readHostMessage(const QString& text) {
    return messageIn<HostMessage>(objectInMessage(text));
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

} // namespace duel
