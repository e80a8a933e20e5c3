#pragma once

#include "engine/room/host/connection.h"
#include "engine/room/room_folder.h"

#include <memory>

namespace duel {

/// The room's port. It keeps out peers that may not come and connections past the limits, serves the board for
/// browsers, and hands on WebSockets. It belongs to one thread, which has an event loop.
class Listener {
public:
    /// Throws `InputError` if the address or the certificate cannot be used.
    Listener(const RoomAddress& address, const std::function<void(Connection&)>& onConnection);
    ~Listener();
    Q_DISABLE_COPY_MOVE(Listener)

    /// With the port that it took, and a host name.
    const RoomAddress& address() const { return address_; }

private:
    class Server;

    RoomAddress address_;
    std::unique_ptr<Server> server_;
};

/// Whether an IP address is private, or on one of this machine's own networks.
bool isNearby(const QString& peer);

} // namespace duel
