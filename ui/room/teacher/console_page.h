#pragma once

#include "engine/room/host/room_host.h"
#include "ui/jobs/timers.h"
#include "ui/room/teacher/projector.h"
#include "ui/room/teacher/seat_tree.h"
#include "ui/room/teacher/watch_view.h"
#include "ui/services/services.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/page.h"

#include <QPointer>

namespace duel {

/// A room that is ready for its console.
struct OpenedRoom {
    RoomFolder folder;
    std::shared_ptr<RoomHost> host; ///< Null if the room has ended, or another process serves it.
    RoomOverview overview;
};

/// The teacher's console. A room that this window serves closes with it.
class ConsolePage : public Page {
public:
    ConsolePage(WindowServices& services, OpenedRoom room);

    void leave(const std::function<void()>& next) override;

private:
    using Kind = RoomCommand::Kind;

    PageBar* makeBar();
    QWidget* makeLinkCard();
    QWidget* makePlayersCard();
    void send(const RoomCommand& command);
    void poll();
    void showRoom(const RoomOverview& overview);
    void updateButtons();
    void askForName();
    void askForTeam(Kind kind, const QString& title);
    void saveCodes();
    const RoomState& state() const { return room_.overview.room; }

    WindowServices& services_;
    OpenedRoom room_;
    PageBar* bar_ = nullptr;
    SeatTree* tree_;
    Card* playersCard_ = nullptr;
    Notice* notice_;
    QPointer<Projector> projector_;
    QPointer<WatchView> watch_;
    int watchedGame_ = 0;
    /// Each says whether its button can be used now.
    std::vector<std::pair<QPushButton*, std::function<bool()>>> buttons_;
    QPushButton* start_ = nullptr;
    QPushButton* lock_ = nullptr;
    Job commanding_;
    Job polling_;
    Job saving_;
    RepeatingTimer ticker_{Millis(1000), [this] { poll(); }};
};

} // namespace duel
