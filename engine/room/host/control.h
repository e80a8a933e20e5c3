#pragma once

#include "engine/room/host/room.h"

#include <QLocalServer>
#include <QLockFile>

// The teacher's way to a room, behind `commandRoom`. It is never on the room's port.

namespace duel {

/// Whoever holds it is the only one to change the room. Throws `InputError` if the room is served already.
std::unique_ptr<QLockFile> lockToServe(const RoomFolder& folder);

/// Takes one command on each connection. A file in the room's folder names its socket, since a socket's own path must
/// be short.
class ControlServer {
public:
    /// Throws `EngineError` if there can be no socket.
    explicit ControlServer(Room& room);

private:
    QLocalServer server_;
};

} // namespace duel
