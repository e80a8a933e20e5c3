#pragma once

#include "engine/packs/format/pack_library.h"
#include "engine/room/room_folder.h"
#include <stop_token>

namespace duel {

/// What a teacher chooses for a room.
struct NewRoom {
    RoomFormat format = RoomFormat::Teams;
    QString classFile{};     ///< Either this,
    QStringList exercises{}; ///< or these, each as `PACK/NAME`. For `Alone`, `PACK` stands for all its puzzles.
    std::optional<int> teamSize{};
    /// Its mode does not count. Without a time limit, games last an hour and `Alone` has none.
    Options options{};
    QString roster{}; ///< A file, or empty.
    RoomAddress address{};
};

/// Checks all of it, and stores a room with its own copy of the exercises and the roster. Nothing listens yet. Throws
/// `InputError`, and `EngineError` if Java cannot be run in a sandbox.
RoomFolder createRoom(const NewRoom& wanted, const QString& dataFolder, const PackLibrary& packs,
                      const std::stop_token& stop = {});

} // namespace duel
