#pragma once

#include "engine/room/room_folder.h"

namespace duel {

/// The latest lines of one team's chat.
struct ChatLog {
    std::size_t total = 0; ///< Of all lines that it ever had.
    std::vector<message::ChatLine> lines{};
    DUEL_JSON(total, lines)
};

/// The chats of a room's teams, each in a file. In a melee, a game has one.
class Chats {
public:
    explicit Chats(RoomFolder folder) : folder_(std::move(folder)) {}

    const ChatLog& of(const Place& team) { return logOf(team); }
    /// Throws `InputError` if it cannot be stored.
    void add(const Place& team, const message::ChatLine& line);

private:
    QString fileOf(const Place& team) const {
        return folder_.path(QString("chat/%1-%2.json").arg(team.game).arg(nameOf(team.side)));
    }
    ChatLog& logOf(const Place& team);

    RoomFolder folder_;
    std::map<std::pair<int, Side>, ChatLog> logs_;
};

} // namespace duel
