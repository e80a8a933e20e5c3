#include "engine/room/host/listener.h"

#include "engine/base/files.h"
#include "engine/base/tr.h"
#include "engine/room/browser/site.h"
#include "engine/room/host/web_socket_connection.h"

#include <QHttpServer>
#include <QNetworkInterface>
#include <QNetworkProxy>
#include <QRegularExpression>
#include <QSslKey>
#include <QSslSocket>
#include <QTcpServer>
#include <QWebSocketServer>
#include <set>

namespace duel {
namespace {

std::optional<QSslConfiguration> tlsFor(const RoomAddress& address) {
    if (address.certificate.isEmpty())
        return std::nullopt;
    QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
    tls.setPeerVerifyMode(QSslSocket::VerifyNone);
    tls.setLocalCertificateChain(QSslCertificate::fromData(contentsOfFile(address.certificate)));
    if (tls.localCertificate().isNull())
        throw InputError(Tr::tr("%1 is not a certificate in the PEM format.").arg(address.certificate));
    tls.setPrivateKey(QSslKey(contentsOfFile(address.key), tls.localCertificate().publicKey().algorithm()));
    if (tls.privateKey().isNull())
        throw InputError(
            Tr::tr("%1 is not the certificate's key, in the PEM format and without a password.").arg(address.key));
    return tls;
}

/// The address under which students are most likely to reach this machine.
QString likelyHostName() {
    QString best = QHostAddress(QHostAddress::LocalHost).toString();
    int bestRank = 0;
    for (const QNetworkInterface& each : QNetworkInterface::allInterfaces()) {
        // Bridges for containers and virtual machines look like Ethernet, but lead to no student.
        static const QRegularExpression bridge("^(docker|br-|virbr|veth|lxc|lxd|vmnet|vboxnet)");
        const bool isCard = each.type() == QNetworkInterface::Ethernet || each.type() == QNetworkInterface::Wifi;
        const int rank = !each.flags().testFlag(QNetworkInterface::IsRunning) ? 0
                         : isCard && !each.name().contains(bridge)            ? 2
                                                                              : 1;
        for (const QNetworkAddressEntry& entry : each.addressEntries())
            if (entry.ip().protocol() == QAbstractSocket::IPv4Protocol && entry.ip().isGlobal() && rank > bestRank)
                std::tie(best, bestRank) = std::pair(entry.ip().toString(), rank);
    }
    return best;
}

QHttpServerResponse responseTo(const QHttpServerRequest& request) {
    const SiteFile file =
        siteFile(request.url().fileName(), request.value("Accept-Language"), request.value("Accept-Encoding"));
    QHttpServerResponse response(file.type, file.contents);
    response.addHeaders(file.headers);
    return response;
}

} // namespace

bool isNearby(const QString& peer) {
    const QHostAddress address = plainAddress(QHostAddress(peer));
    for (const char* network : {"10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "fc00::/7"})
        if (address.isInSubnet(QHostAddress::parseSubnet(network)))
            return true;
    if (address.isLoopback() || address.isLinkLocal())
        return true;
    for (const QNetworkInterface& each : QNetworkInterface::allInterfaces())
        for (const QNetworkAddressEntry& entry : each.addressEntries())
            if (entry.prefixLength() > 0 && address.isInSubnet(entry.ip(), entry.prefixLength()))
                return true;
    return false;
}

/// Qt's HTTP server reads requests of any size, so a socket gets to it, or to the server of WebSockets, only once a
/// short head of a request has come.
class Listener::Server : public QTcpServer {
public:
    Server(std::optional<QSslConfiguration> tls, const std::function<void(Connection&)>& onConnection)
        : tls_(std::move(tls)) {
        setProxy(QNetworkProxy::NoProxy);
        setListenBacklogSize(maxSeats);
        connect(&webSockets_, &QWebSocketServer::newConnection, this, [this, onConnection] {
            while (QWebSocket* socket = webSockets_.nextPendingConnection())
                onConnection(*new WebSocketConnection(socket, &sockets_));
        });
    }

    void servePages() {
        pages_->route("/", [](const QHttpServerRequest& request) { return responseTo(request); });
        pages_->route("/<arg>",
                      [](const QUrl& /*path*/, const QHttpServerRequest& request) { return responseTo(request); });
        pages_->bind(this);
        setParent(nullptr); // `bind` took this server for its child.
    }

protected:
    void incomingConnection(qintptr descriptor) override {
        QTcpSocket* socket = tls_ ? new QSslSocket(&sockets_) : new QTcpSocket(&sockets_);
        socket->setSocketDescriptor(descriptor);
        const QString peer = plainAddress(socket->peerAddress()).toString();
        if (peers_->size() >= maxConnections || peers_->count(peer) >= maxConnectionsOfAnAddress ||
            (!tls_ && !isNearby(peer))) {
            delete socket;
            return;
        }
        connect(socket, &QObject::destroyed, [peers = peers_, entry = peers_->insert(peer)] { peers->erase(entry); });
        socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        socket->setReadBufferSize(2 * maxBytesBeforeJoining);

        // It goes when the socket is handed on as a WebSocket.
        auto* watch = new QTimer(socket);
        connect(watch, &QTimer::timeout, socket, &QObject::deleteLater);
        connect(socket, &QTcpSocket::disconnected, watch, [socket] { socket->deleteLater(); });
        connect(socket, &QTcpSocket::readyRead, watch, [this, socket, watch] { readHead(socket, watch); });
        watch->start(timeToJoin);
        if (auto* secure = qobject_cast<QSslSocket*>(socket)) {
            secure->setSslConfiguration(*tls_);
            secure->startServerEncryption();
        }
    }

private:
    void readHead(QTcpSocket* socket, QTimer* watch) {
        static const QRegularExpression upgrade(R"(\nupgrade:\s*websocket)", QRegularExpression::CaseInsensitiveOption);
        const QByteArray head = socket->peek(maxBytesBeforeJoining);
        const bool isWhole = head.contains("\r\n\r\n");
        if (!isWhole && head.size() < maxBytesBeforeJoining)
            return;
        disconnect(socket, &QTcpSocket::readyRead, watch, nullptr);
        if (!isWhole || !head.startsWith("GET "))
            return socket->abort();
        if (QString::fromLatin1(head).contains(upgrade)) {
            socket->disconnect(watch);
            watch->stop();
            return webSockets_.handleConnection(socket);
        }
        watch->start(longestSilence); // A whole class may load the board at once, on one weak network.
        addPendingConnection(socket);
        emit socket->readyRead();
        socket->disconnectFromHost();
    }

    std::optional<QSslConfiguration> tls_;
    std::shared_ptr<std::multiset<QString>> peers_ =
        std::make_shared<std::multiset<QString>>(); ///< One for each socket.
    std::unique_ptr<QHttpServer> pages_ = std::make_unique<QHttpServer>();
    QWebSocketServer webSockets_{{}, QWebSocketServer::NonSecureMode};
    QObject sockets_;
};

Listener::Listener(const RoomAddress& address, const std::function<void(Connection&)>& onConnection)
    : address_(address), server_(std::make_unique<Server>(tlsFor(address), onConnection)) {
    const QHostAddress own = address.listen.isEmpty()        ? QHostAddress(QHostAddress::Any)
                             : address.listen == "localhost" ? QHostAddress(QHostAddress::LocalHost)
                                                             : QHostAddress(address.listen);
    if (own.isNull())
        throw InputError(Tr::tr("\"%1\" is not an IP address.").arg(address.listen));
    if (!server_->listen(own, address.port))
        throw InputError(
            Tr::tr("Port %1 cannot be opened: %2").arg(QString::number(address.port), server_->errorString()));
    server_->servePages();
    address_.port = server_->serverPort();
    const bool isAny =
        QList<QHostAddress>{QHostAddress::Any, QHostAddress::AnyIPv4, QHostAddress::AnyIPv6}.contains(own);
    if (address_.hostName.isEmpty())
        address_.hostName = isAny ? likelyHostName() : own.toString();
}

Listener::~Listener() = default;

} // namespace duel
