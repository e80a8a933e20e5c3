#pragma once

#include "engine/debrief/debrief.h"
#include "engine/room/host/room.h"

namespace duel {

/// The debriefs of a room's games, for players whose browsers cannot run Java. A game is reviewed once, when the room
/// has ended and one of its players asks. It belongs to the room's thread.
class Debriefs {
public:
    explicit Debriefs(Room& room) : room_(room) {}

    /// How far the review of a game that is over is, and its page unless that is still the `known` edition. The first
    /// edition has what needs no Java, and the second has all.
    QJsonObject answer(HostedGame& game, int known);

private:
    struct Entry {
        GameReview review{};
        bool isBegun = false;
        bool hasFailed = false;
        std::map<std::pair<QString, int>, QString> pages{}; ///< By language and edition.
    };

    void begin(HostedGame& game, const std::shared_ptr<Entry>& entry);

    Room& room_;
    std::map<const HostedGame*, std::shared_ptr<Entry>> entries_;
};

} // namespace duel
