#pragma once

#include "engine/room/host/connection.h"
#include "engine/room/limits.h"

#include <QDeadlineTimer>
#include <QTimer>
#include <QWebSocket>

namespace duel {

/// An IPv4 address as such, even if the system reports it as IPv6.
inline QHostAddress plainAddress(const QHostAddress& address) {
    bool isOld = false;
    const quint32 old = address.toIPv4Address(&isOld);
    return isOld ? QHostAddress(old) : address;
}

/// A `Connection` that gives up on a client that does not join in time, falls silent or stops reading. It deletes
/// itself.
class WebSocketConnection : public QObject, public Connection {
public:
    WebSocketConnection(QWebSocket* socket, QObject* parent) : QObject(parent), socket_(socket) {
        constexpr int frameBytes = 32 << 10; // Each frame shows a slow client that the host is still there.
        socket->setParent(this);
        socket->setOutgoingFrameSize(frameBytes);
        limitMessages(maxBytesBeforeJoining);
        connect(socket, &QWebSocket::textMessageReceived, this, [this](const QString& text) {
            if (!closing_)
                onMessage(text);
        });
        connect(socket, &QWebSocket::binaryMessageReceived, this, &WebSocketConnection::close);
        connect(socket, &QWebSocket::pong, this, &WebSocketConnection::noteLife);
        connect(socket, &QWebSocket::bytesWritten, this, [this] {
            if (unsent() > 0) // It is slow, and will get to the ping later.
                noteLife();
            else
                queued_ = 0;
        });
        connect(socket, &QWebSocket::disconnected, this, &WebSocketConnection::end, Qt::QueuedConnection);
        auto* timer = new QTimer(this);
        connect(timer, &QTimer::timeout, this, &WebSocketConnection::check);
        timer->start(std::chrono::seconds(1));
    }

    QString network() const override {
        constexpr int bytesOfANetwork = 8; // One machine may have all of such a network's addresses.
        const QHostAddress peer = plainAddress(socket_->peerAddress());
        if (peer.protocol() == QAbstractSocket::IPv4Protocol)
            return peer.toString();
        const Q_IPV6ADDR bytes = peer.toIPv6Address();
        return QByteArray(reinterpret_cast<const char*>(bytes.c), bytesOfANetwork).toHex();
    }

    qint64 unsent() const override { return socket_->bytesToWrite(); }
    void send(const QString& text) override { queued_ += closing_ ? 0 : socket_->sendTextMessage(text); }

    void trust() override {
        trusted_ = true;
        limitMessages(maxClientMessageBytes);
        noteLife();
    }

    void close() override {
        constexpr std::chrono::seconds timeToRead{2};
        if (std::exchange(closing_, true))
            return;
        patience_.setRemainingTime(timeToRead);
        socket_->close();
    }

private:
    void limitMessages(qsizetype bytes) {
        socket_->setMaxAllowedIncomingFrameSize(bytes);
        socket_->setMaxAllowedIncomingMessageSize(bytes);
        socket_->setReadBufferSize(2 * bytes);
    }

    void noteLife() {
        if (trusted_ && !closing_)
            patience_.setRemainingTime(longestSilence);
    }

    void check() {
        // Qt answers each ping by itself, so a client that only pings could fill the memory.
        constexpr qint64 mostUnsentPongs = 1 << 20;
        if (patience_.hasExpired() || unsent() > 2 * queued_ + mostUnsentPongs)
            return end();
        if (++seconds_ % pingInterval.count() == 0)
            socket_->ping();
    }

    void end() {
        if (std::exchange(ended_, true))
            return;
        closing_ = true;
        socket_->disconnect(this);
        socket_->abort();
        onClosed();
        deleteLater();
    }

    QWebSocket* socket_;
    QDeadlineTimer patience_{timeToJoin};
    qint64 queued_ = 0; ///< Since nothing was left unsent.
    int seconds_ = 0;
    bool trusted_ = false;
    bool closing_ = false;
    bool ended_ = false;
};

} // namespace duel
