#pragma once

#include "engine/room/teacher.h"
#include "ui/widgets/item_list.h"

namespace duel {

/// A room's players below their teams, with what each does. A player can be dragged to another team.
class SeatTree : public ItemList {
public:
    /// `move` gets the command for a player that was dropped.
    explicit SeatTree(std::function<void(const RoomCommand&)> move);

    /// The selection and the scroll position stay.
    void showRoom(const RoomOverview& overview);
    /// The seat, the game and the side of the current row. What it does not have is 0.
    RoomCommand current(RoomCommand::Kind kind) const { return commandFor(kind, currentItem()); }

protected:
    void dropEvent(QDropEvent* event) override;

private:
    /// A team, or with a seat one of its players.
    struct Row {
        int game = 0;
        Side side = Side::Attacker;
        int seat = 0;
        bool operator==(const Row&) const = default;
    };

    static std::vector<Row> rowsOf(const RoomOverview& overview);
    RoomCommand commandFor(RoomCommand::Kind kind, const QTreeWidgetItem* item) const;

    std::function<void(const RoomCommand&)> move_;
    std::vector<Row> rows_;
};

} // namespace duel
