#pragma once

#include "engine/room/teacher.h"
#include "ui/widgets/widgets.h"

namespace duel {

/// As "Running · 41:20 left".
QString progressOf(const RoomState& room);
/// As "Game 2 · 14 : 9".
QString headingOfGame(const RoomOverview& overview, int game);

/// A window for the class to see: the link, the time and the scores. It has no code of any kind but the room's.
class Projector : public DarkArea {
public:
    Projector(QWidget* console, const RoomOverview& overview);

    void showRoom(const RoomOverview& overview);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLabel* progress_;
    QLabel* scores_;
};

} // namespace duel
