#pragma once

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTcpServer>
#include <QTcpSocket>

#include <functional>

namespace duel::test {

/// A stand-in for a chat server, on loopback. It runs in the events of the thread that made it.
class ChatServer {
public:
    /// The whole HTTP response to the last message of a request. With an empty one, it never answers.
    using Respond = std::function<QByteArray(const QString& question)>;

    explicit ChatServer(Respond respond) : respond_(std::move(respond)) {
        server_.listen(QHostAddress::LocalHost);
        QObject::connect(&server_, &QTcpServer::newConnection, [this] {
            QTcpSocket* socket = server_.nextPendingConnection();
            QObject::connect(socket, &QTcpSocket::readyRead, [this, socket] { read(*socket); });
        });
    }

    QString address() const { return QString("http://127.0.0.1:%1").arg(server_.serverPort()); }

    static QByteArray http(const QByteArray& status, const QByteArray& body) {
        return "HTTP/1.1 " + status + "\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body;
    }

    static QByteArray saying(const QString& text) {
        const QJsonObject choice{{"message", QJsonObject{{"content", text}}}};
        return http("200 OK", QJsonDocument(QJsonObject{{"choices", QJsonArray{choice}}}).toJson());
    }

    QByteArrayList requests;

private:
    void read(QTcpSocket& socket) {
        const QByteArray request = socket.peek(socket.bytesAvailable());
        const QJsonDocument body = QJsonDocument::fromJson(request.mid(request.indexOf("\r\n\r\n") + 4));
        if (body.isNull())
            return;
        requests << socket.readAll();
        socket.write(respond_(body["messages"][1]["content"].toString()));
    }

    QTcpServer server_;
    Respond respond_;
};

} // namespace duel::test
