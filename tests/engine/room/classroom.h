#pragma once

#include "engine/room/client/room_client.h"
#include "engine/room/host/room_host.h"
#include "engine/room/new_room.h"
#include "engine/room/teacher.h"
#include "tests/support/playground.h"
#include "tests/support/test_folder.h"

#include <QTcpServer>
#include <QTcpSocket>
#include <QTest>
#include <QTimer>
#include <QWebSocket>

namespace duel::test {

inline QString gateWith(const QString& value) {
    return QString("public class Gate {\n    static int open(int n) {\n        return %1;\n    }\n}\n").arg(value);
}

/// Runs the event loop until the condition holds, and throws if it never does.
inline void spinUntil(const std::function<bool()>& condition) {
    if (!QTest::qWaitFor(condition, 90'000))
        throw std::runtime_error("Waited in vain.");
}

/// Does blocking work on another thread, while this one serves its sockets.
template <typename Work>
auto whileSpinning(Work work) {
    auto result = std::async(std::launch::async, work);
    spinUntil([&] { return result.wait_for(Millis()) == std::future_status::ready; });
    return result.get();
}

/// A student with a data folder of their own.
struct Student {
    Student(const QString& link, const QString& name, std::optional<Side> side = {})
        : client(RoomClient::join({link, name, {}, side}, folder.path(), store)) {
        whileSpinning([this] {
            return client->waitUntil([](const SeatView& seat) { return seat.link == SeatView::Link::Connected; });
        });
    }

    RemoteGame& game() const {
        return *client->waitUntil([](const SeatView& seat) { return seat.game != nullptr; }).game;
    }
    GameView look() const {
        client->sync();
        return game().view({});
    }
    QString attack(const QString& value) const { return summary(game().send({MoveKind::Attack, gateWith(value)})); }
    QString defend(const QString& statements) const {
        return summary(game().send({MoveKind::Defend, testWith(statements)}));
    }

    TestFolder folder;
    GameStore store{folder.path()};
    std::shared_ptr<RoomClient> client;
};

/// A room that is served on loopback. Unless it has a class or exercises, it is on `gateWith("n + 1")`.
struct Classroom {
    explicit Classroom(NewRoom wanted) {
        if (wanted.exercises.isEmpty() && wanted.classFile.isEmpty())
            wanted.classFile = data.write("Gate.java", gateWith("n + 1").toUtf8());
        wanted.address.listen = "127.0.0.1";
        wanted.address.port = 0;
        wanted.options.rules = RuleLevel::Relaxed;
        host = RoomHost::ofNewRoom(createRoom(wanted, data.path(), {}));
    }

    RoomFolder folder() const { return {data.path(), 1}; }
    RoomOverview tell(const RoomCommand& command = {}) const { return commandRoom(folder(), command); }
    QString link() const { return folder().load().link(); }

    TestFolder data;
    std::unique_ptr<RoomHost> host;
};

/// A client that sends whatever a test likes, and records all that it gets.
struct RawClient {
    explicit RawClient(const QString& link) : code(link.section('/', -1)) {
        QObject::connect(&socket, &QWebSocket::textMessageReceived, [this](const QString& text) { received << text; });
        socket.open(Invitation{link}.socketUrl());
        spinUntil([this] { return socket.isValid() || isClosed(); });
    }

    bool isClosed() const { return socket.state() == QAbstractSocket::UnconnectedState; }
    template <typename Message>
    void send(const Message& message) {
        socket.sendTextMessage(encodeMessage(message));
    }
    /// The next message of a type.
    template <typename Message>
    Message next() {
        for (;;) {
            spinUntil([this] { return read < received.size(); });
            if (const HostMessage message = readHostMessage(received[read++]); std::holds_alternative<Message>(message))
                return std::get<Message>(message);
        }
    }
    void join(const QString& name, std::optional<Side> side = {}) {
        send(message::Join{.code = code, .name = name, .token = name.repeated(20), .side = side});
        next<message::Status>();
    }
    message::Reply play(const QString& board, Request request, bool isTrial = false) {
        request.id = request.id.isEmpty() ? randomCode(8) : request.id;
        send(message::Play{board, request, isTrial});
        return next<message::Reply>();
    }

    QString code;
    QStringList received;
    qsizetype read = 0;
    QWebSocket socket;
};

/// Stands between clients and a room, and passes bytes on slowly, or not at all. With a path, it is a reverse proxy
/// that serves the room there.
class Relay : public QTcpServer {
public:
    explicit Relay(const QString& link, QByteArray path = {}) : link_(link), path_(std::move(path)) {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, [this] {
            QTcpSocket* near = nextPendingConnection();
            auto* far = new QTcpSocket(near);
            far->setReadBufferSize(1024);
            far->connectToHost(QHostAddress::LocalHost, link_.port());
            far->setSocketOption(QAbstractSocket::ReceiveBufferSizeSocketOption, 4096);
            connect(&pace_, &QTimer::timeout, near, [this, near, far] {
                if (!far->isOpen() || !near->isOpen())
                    return;
                QByteArray request = near->readAll();
                requestsOutsideThePath +=
                    request.startsWith("GET ") && !request.startsWith("GET " + path_ + '/') ? 1 : 0;
                far->write(request.replace("GET " + path_ + '/', "GET /"));
                near->write(far->read(bytesToClient));
                if (far->state() == QAbstractSocket::UnconnectedState && far->atEnd())
                    near->disconnectFromHost();
            });
        });
        pace_.start(2);
    }

    QString link() const { return QString("http://127.0.0.1:%1%2").arg(serverPort()).arg(path_ + link_.path()); }
    void cut() { qDeleteAll(findChildren<QTcpSocket*>(Qt::FindDirectChildrenOnly)); }
    /// The connections that it has stay open, and carry nothing any more.
    void forget() { pace_.disconnect(); }

    int bytesToClient = 40; ///< At each step.
    int requestsOutsideThePath = 0;

private:
    QUrl link_;
    QByteArray path_;
    QTimer pace_;
};

} // namespace duel::test
