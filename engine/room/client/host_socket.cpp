#include "engine/room/client/host_socket.h"

#include "engine/base/tr.h"
#include "engine/room/limits.h"

#include <QNetworkProxy>
#include <QRandomGenerator>
#include <QWebSocket>

namespace duel {

HostSocket::HostSocket(QUrl url, Callbacks callbacks) : url_(std::move(url)), callbacks_(std::move(callbacks)) {
    retrying_.setSingleShot(true);
    connect(&retrying_, &QTimer::timeout, this, &HostSocket::open);
    connect(&pinging_, &QTimer::timeout, this, [this] {
        if (socket_ && patience_.hasExpired())
            lose(Tr::tr("The host does not answer."));
        else if (socket_ && socket_->isValid())
            socket_->ping();
    });
    pinging_.start(pingInterval);
    retrying_.start(0);
}

void HostSocket::open() {
    socket_ = new QWebSocket(QString(), QWebSocketProtocol::VersionLatest, this);
    socket_->setProxy(QNetworkProxy::NoProxy);
    socket_->setMaxAllowedIncomingFrameSize(maxHostMessageBytes);
    socket_->setMaxAllowedIncomingMessageSize(maxHostMessageBytes);
    if (const QString file = qEnvironmentVariable("SSL_CERT_FILE"); url_.scheme() == "wss" && !file.isEmpty()) {
        QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
        tls.addCaCertificates(file);
        socket_->setSslConfiguration(tls);
    }
    const auto noteLife = [this] { patience_.setRemainingTime(longestSilence); };
    connect(socket_, &QWebSocket::pong, this, noteLife);
    connect(socket_, &QWebSocket::textFrameReceived, this, noteLife);
    connect(socket_, &QWebSocket::connected, this, [this] { callbacks_.opened(); });
    connect(socket_, &QWebSocket::textMessageReceived, this, [this](const QString& text) {
        callbacks_.received(text);
        patience_.setRemainingTime(longestSilence); // To store a finished game may take a while.
    });
    connect(socket_, &QWebSocket::pong, this, [this] { failures_ = 0; });
    // Queued, since the socket has its error only afterwards.
    connect(
        socket_, &QWebSocket::stateChanged, this,
        [this, socket = socket_](QAbstractSocket::SocketState state) {
            if (state == QAbstractSocket::UnconnectedState && socket && socket == socket_)
                lose(socket->errorString());
        },
        Qt::QueuedConnection);
    patience_.setRemainingTime(timeToJoin);
    socket_->open(url_);
}

void HostSocket::send(const QString& text) {
    if (socket_ && socket_->isValid())
        socket_->sendTextMessage(text);
}

void HostSocket::stop() {
    retrying_.stop();
    if (QWebSocket* socket = std::exchange(socket_, nullptr)) {
        socket->disconnect(this);
        socket->abort();
        socket->deleteLater();
    }
}

void HostSocket::lose(const QString& why) {
    constexpr int shortestPause = 100;
    constexpr int mostDoublings = 4;
    stop();
    // By chance, so that a class does not come back all at once.
    const int pause = shortestPause << std::min(failures_++, mostDoublings);
    retrying_.start(pause + QRandomGenerator::global()->bounded(pause));
    callbacks_.lost(why);
}

} // namespace duel
