#include "ui/room/teacher/seat_tree.h"

#include "engine/base/tr.h"
#include "ui/room/teacher/projector.h"
#include "ui/theme/icons.h"

#include <QDropEvent>
#include <QHeaderView>
#include <QScrollBar>

namespace duel {
namespace {

enum SeatColumn { NameColumn, PointsColumn, ConcernColumn, MoveColumn, SeatColumns };

} // namespace

SeatTree::SeatTree(std::function<void(const RoomCommand&)> move)
    : ItemList(Tr::tr("Players"), SeatColumns), move_(std::move(move)) {
    setPlaceholder(Tr::tr("Students will appear here as they join."));
    setDragDropMode(DragDrop);
    setDefaultDropAction(Qt::CopyAction); // After a move, Qt would take the row away.
    setDragDropOverwriteMode(true);
    header()->setSectionResizeMode(NameColumn, QHeaderView::Fixed);
    header()->setSectionResizeMode(MoveColumn, QHeaderView::Stretch);
    followLook(this, [this] { setColumnWidth(NameColumn, scaled(250)); });
}

std::vector<SeatTree::Row> SeatTree::rowsOf(const RoomOverview& overview) {
    const RoomState& room = overview.room;
    const auto gameOf = [](const Seat& seat) { return seat.isPresent() ? seat.game : 0; };
    int games = 0;
    for (const Seat& seat : room.seats)
        games = std::max(games, gameOf(seat));
    std::vector<Row> rows;
    const auto addSeats = [&](int game, std::optional<Side> side) {
        for (int number = 0; const Seat& seat : room.seats)
            if (++number;
                gameOf(seat) == game && seat.side == side.value_or(seat.side) && (seat.isStudent() || !seat.removed))
                rows.push_back({game, seat.side, number});
    };
    addSeats(0, std::nullopt);
    // One more game is there to drop players on.
    const bool isOpen = room.phase != RoomPhase::Ended && !room.seats.empty();
    for (int game = 1; room.format != RoomFormat::Alone && game <= games + (isOpen ? 1 : 0); ++game) {
        for (const Side side : {Side::Attacker, Side::Defender}) {
            if (side == Side::Defender && room.format == RoomFormat::Melee)
                continue;
            rows.push_back({game, side});
            addSeats(game, side);
        }
    }
    return rows;
}

void SeatTree::showRoom(const RoomOverview& overview) {
    if (state() == DraggingState)
        return;
    const RoomCommand chosen = current(RoomCommand::Kind::Show);
    const std::vector<Row> before = std::exchange(rows_, rowsOf(overview));
    const bool isRearranged = before != rows_;
    while (topLevelItemCount() > std::ssize(rows_))
        delete topLevelItem(topLevelItemCount() - 1);
    while (topLevelItemCount() < std::ssize(rows_))
        add({});
    for (int index = 0; const Row& row : rows_) {
        QTreeWidgetItem& item = *topLevelItem(index++);
        QStringList cells(SeatColumns);
        if (row.seat == 0) {
            const bool hasSides = overview.room.format == RoomFormat::Teams;
            cells[NameColumn] =
                headingOfGame(overview, row.game) +
                (!hasSides ? QString()
                           : " · " + (row.side == Side::Attacker ? Tr::tr("Attackers") : Tr::tr("Defenders")));
            item.setIcon(NameColumn, colouredIcon(hasSides ? iconNameOf(row.side) : "players", theme().of(row.side)));
        } else {
            const Seat& seat = overview.room.seats.at(row.seat - 1);
            const SeatActivity& activity = overview.seats.at(row.seat - 1);
            cells = {seatName(seat), seat.joined ? QString::number(activity.total()) : QString(),
                     concernAbout(overview, row.seat - 1), activity.lastMove};
            item.setIcon(NameColumn, colouredIcon(seat.isStudent() ? "person" : "computer",
                                                  activity.online ? theme().success : theme().muted));
        }
        for (int column = 0; column < SeatColumns; ++column) {
            item.setText(column, cells[column].simplified());
            item.setToolTip(column, htmlOf(cells[column]));
        }
        item.setData(NameColumn, Qt::AccessibleTextRole, cells.join(", "));
        item.setFont(NameColumn, sizedFont(10, row.seat == 0 ? QFont::Bold : QFont::Normal));
        item.setForeground(ConcernColumn, theme().warning);
        item.setForeground(MoveColumn, theme().muted);
        item.setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable |
                      (row.seat > 0 ? Qt::ItemIsDragEnabled : Qt::NoItemFlags) |
                      (row.game > 0 ? Qt::ItemIsDropEnabled : Qt::NoItemFlags));
        const bool wasChosen =
            row.seat == chosen.seat && (row.seat > 0 || (row.game == chosen.game && row.side == chosen.side));
        if (const int position = verticalScrollBar()->value(); isRearranged && wasChosen) {
            setCurrentItem(&item);
            verticalScrollBar()->setValue(position);
        }
    }
}

RoomCommand SeatTree::commandFor(RoomCommand::Kind kind, const QTreeWidgetItem* item) const {
    const int index = indexFromItem(item).row();
    const Row row = index >= 0 && index < std::ssize(rows_) ? rows_[index] : Row();
    return {kind, row.seat, row.game, row.side};
}

void SeatTree::dropEvent(QDropEvent* event) {
    RoomCommand command = commandFor(RoomCommand::Kind::Move, itemAt(event->position().toPoint()));
    command.seat = current(command.kind).seat;
    event->ignore();
    setState(NoState);
    if (command.seat > 0 && command.game > 0)
        move_(command);
}

} // namespace duel
