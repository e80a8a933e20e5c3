#pragma once

#include "engine/room/event_thread.h"
#include "engine/room/room_folder.h"

namespace duel {

/// Serves a room, on a thread of its own, for as long as it lives. The teacher reaches it through `commandRoom`.
class RoomHost {
public:
    /// It listens when this returns. Throws `InputError` if the room is served already or its port cannot be opened.
    explicit RoomHost(const RoomFolder& folder);
    ~RoomHost();
    Q_DISABLE_COPY_MOVE(RoomHost)

    /// Serves a room that was just created, and deletes it if that fails.
    static std::unique_ptr<RoomHost> ofNewRoom(const RoomFolder& folder);

    const RoomFolder& folder() const { return folder_; }
    const QString& link() const { return link_; }

private:
    struct Parts;

    RoomFolder folder_;
    QString link_;
    std::unique_ptr<Parts> parts_;
    EventThread thread_;
};

} // namespace duel
