#include "engine/room/host/control.h"

#include "engine/base/files.h"
#include "engine/base/language.h"
#include "engine/base/tr.h"

#include <QDeadlineTimer>
#include <QLocalSocket>

namespace duel {
namespace {

constexpr std::chrono::seconds controlPatience{60};

struct ControlRequest {
    RoomCommand command{};
    QString language{};
    DUEL_JSON(command, language)
};

struct ControlReply {
    std::optional<RoomOverview> overview{};
    QString error{};
    bool isInputError = false;
    DUEL_JSON(overview, error, isInputError)
};

template <typename Value>
QByteArray lineOf(const Value& value) {
    return QJsonDocument(toJson(value).toObject()).toJson(QJsonDocument::Compact) + '\n';
}

template <typename Value>
Value valueOnLine(QLocalSocket& socket) {
    return fromJson<Value>(QJsonDocument::fromJson(socket.readLine()).object());
}

std::unique_ptr<QLockFile> lockIfFree(const RoomFolder& folder, Millis patience) {
    auto lock = std::make_unique<QLockFile>(folder.path("lock"));
    lock->setStaleLockTime(0); // It is stale only when its process has ended.
    if (lock->tryLock(static_cast<int>(patience.count())))
        return lock;
    if (lock->error() != QLockFile::LockFailedError)
        throw EngineError(
            Tr::tr("Nothing can be written in %1. Check the free space and the permissions.").arg(folder.path()));
    return nullptr;
}

QString controlSocketOf(const RoomFolder& folder) {
    return QFile::exists(folder.path("control")) ? QString::fromUtf8(contentsOfFile(folder.path("control")))
                                                 : QString();
}

ControlReply answerTo(QLocalSocket& socket, Room& room) try {
    const auto request = valueOnLine<ControlRequest>(socket);
    const LanguageScope language(request.language);
    return {room.carryOut(request.command)};
} catch (const std::exception& error) {
    return {std::nullopt, QString::fromUtf8(error.what()), dynamic_cast<const InputError*>(&error) != nullptr};
}

/// Nothing if no host listens.
std::optional<RoomOverview> askHost(const RoomFolder& folder, const RoomCommand& command) {
    const QDeadlineTimer deadline(controlPatience);
    QLocalSocket socket;
    socket.connectToServer(controlSocketOf(folder));
    if (!socket.waitForConnected())
        return std::nullopt;
    socket.write(lineOf(ControlRequest{command, currentLanguage()}));
    while (!socket.canReadLine())
        if (!socket.waitForReadyRead(static_cast<int>(deadline.remainingTime())))
            throw EngineError(Tr::tr("The host of room %1 does not answer.").arg(folder.number()));
    const auto reply = valueOnLine<ControlReply>(socket);
    if (reply.isInputError)
        throw InputError(reply.error);
    if (!reply.overview)
        throw EngineError(reply.error);
    return reply.overview;
}

} // namespace

std::unique_ptr<QLockFile> lockToServe(const RoomFolder& folder) {
    constexpr std::chrono::seconds timeOfACommand{3};
    if (auto lock = lockIfFree(folder, timeOfACommand))
        return lock;
    throw InputError(Tr::tr("Room %1 is being served already.").arg(folder.number()));
}

ControlServer::ControlServer(Room& room) {
    constexpr int nameLength = 20;
    if (const QString left = controlSocketOf(room.folder()); !left.isEmpty()) // A host that was killed left it.
        QLocalServer::removeServer(left);
    server_.setSocketOptions(QLocalServer::UserAccessOption);
    if (!server_.listen("mutant-duel-" + randomCode(nameLength)))
        throw EngineError(Tr::tr("No socket for the teacher's commands could be made: %1").arg(server_.errorString()));
    replaceFile(room.folder().path("control"), server_.fullServerName().toUtf8());
    QObject::connect(&server_, &QLocalServer::newConnection, [this, &room] {
        while (QLocalSocket* socket = server_.nextPendingConnection()) {
            QObject::connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
            QObject::connect(socket, &QLocalSocket::readyRead, socket, [socket, &room] {
                if (socket->canReadLine())
                    socket->write(lineOf(answerTo(*socket, room)));
            });
        }
    });
}

RoomOverview commandRoom(const RoomFolder& folder, const RoomCommand& command) {
    constexpr Millis whileAHostStarts{100};
    for (const QDeadlineTimer deadline(controlPatience); !deadline.hasExpired();) {
        // The lock comes first: once its host is gone, a socket's name may be anybody's.
        if (const auto lock = lockIfFree(folder, {}))
            return Room(
                       folder, [](const std::function<void()>&) {}, [] {})
                .carryOut(command);
        if (auto overview = askHost(folder, command))
            return *overview;
        std::this_thread::sleep_for(whileAHostStarts);
    }
    throw EngineError(Tr::tr("The host of room %1 does not answer.").arg(folder.number()));
}

} // namespace duel
