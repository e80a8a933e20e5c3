#include "engine/room/host/room_host.h"

#include "engine/room/host/clients.h"
#include "engine/room/host/control.h"
#include "engine/room/host/listener.h"

#include <QTimer>

namespace duel {

/// All that lives on the host's thread.
struct RoomHost::Parts {
    explicit Parts(const RoomFolder& folder)
        : lock(lockToServe(folder)), room(
                                         folder,
                                         [this](const std::function<void()>& work) {
                                             QMetaObject::invokeMethod(&context, work, Qt::QueuedConnection);
                                         },
                                         [this] { updating.start(); }),
          listener(room.state().address, [this](Connection& connection) { clients.add(connection); }) {
        constexpr Millis tickInterval{250};
        room.change([this](RoomState& state) { state.address = listener.address(); });
        control.emplace(room);
        room.serve();
        updating.setSingleShot(true);
        QObject::connect(&updating, &QTimer::timeout, [this] { clients.update(); });
        QObject::connect(&ticking, &QTimer::timeout, [this] {
            room.tick();
            clients.update();
        });
        ticking.start(tickInterval);
    }

    ~Parts() {
        try {
            room.change([](RoomState&) {});
        } catch (const Error&) {
            // Only the last few seconds of the clock are lost.
        }
    }
    Q_DISABLE_COPY_MOVE(Parts)

    std::unique_ptr<QLockFile> lock;
    QObject context; ///< What the workers post to it is dropped with it.
    QTimer updating; ///< Changes that come together are sent together.
    QTimer ticking;
    Room room;
    Clients clients{room};
    Listener listener;
    std::optional<ControlServer> control;
};

RoomHost::RoomHost(const RoomFolder& folder) : folder_(folder) {
    thread_.call([this] {
        parts_ = std::make_unique<Parts>(folder_);
        link_ = parts_->room.state().link();
    });
}

RoomHost::~RoomHost() {
    thread_.call([this] { parts_.reset(); });
}

std::unique_ptr<RoomHost> RoomHost::ofNewRoom(const RoomFolder& folder) try {
    return std::make_unique<RoomHost>(folder);
} catch (const Error&) {
    QDir(folder.path()).removeRecursively();
    throw;
}

} // namespace duel
