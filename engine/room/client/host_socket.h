#pragma once

#include <QDeadlineTimer>
#include <QPointer>
#include <QTimer>
#include <QUrl>

#include <functional>

class QWebSocket;

namespace duel {

/// A WebSocket to a room's host that connects again whenever it is lost or falls silent. It belongs to one thread,
/// which has an event loop.
class HostSocket : public QObject {
public:
    struct Callbacks {
        std::function<void()> opened;
        std::function<void(const QString& text)> received;
        std::function<void(const QString& why)> lost;
    };

    HostSocket(QUrl url, Callbacks callbacks);
    ~HostSocket() override { stop(); }
    Q_DISABLE_COPY_MOVE(HostSocket)

    /// It is dropped while there is no connection.
    void send(const QString& text);
    /// Closes it for good, without a callback.
    void stop();

private:
    void open();
    void lose(const QString& why);

    QUrl url_;
    Callbacks callbacks_;
    QPointer<QWebSocket> socket_;
    QDeadlineTimer patience_;
    QTimer pinging_;
    QTimer retrying_;
    int failures_ = 0;
};

} // namespace duel
