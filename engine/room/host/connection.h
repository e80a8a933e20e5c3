#pragma once

#include <QString>

#include <functional>

namespace duel {

/// One client's connection, as the host's thread sees it.
class Connection {
public:
    virtual ~Connection() = default;

    /// What wrong codes are counted by.
    virtual QString network() const = 0;
    /// The bytes that wait for the client to read them.
    virtual qint64 unsent() const = 0;
    virtual void send(const QString& text) = 0;
    /// Lets a client that has a seat stay, and send large messages.
    virtual void trust() = 0;
    /// No message arrives afterwards, and `onClosed` follows later.
    virtual void close() = 0;

    std::function<void(const QString&)> onMessage;
    /// The connection is destroyed after it.
    std::function<void()> onClosed;
};

} // namespace duel
