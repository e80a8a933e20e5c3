#pragma once

#include "engine/room/client/room_client.h"
#include "ui/board/board.h"
#include "ui/widgets/page.h"

namespace duel {

/// What a seat's page shows of one board, with a bar of its own.
class SeatContent : public QWidget {
public:
    ~SeatContent() override;
    Q_DISABLE_COPY_MOVE(SeatContent)

    /// Shows the seat and its game as they are now.
    virtual void follow(const SeatView& seat) = 0;
    virtual void setTimeLeft(std::optional<Millis> time) = 0;

    Session& session() { return session_; }

protected:
    SeatContent(Page& page, WindowServices& services, const OpenedGame& game);

    const GameView& view() const { return session_.view(); }

    Session session_;
};

/// A line at the foot of the page. It never changes its height, so nothing above it moves.
struct SeatFooter {
    std::function<void(const QString&)> tell;
    QPushButton* answer;
    QPushButton* team;
};

SeatContent* makeRoomGame(Page& page, WindowServices& services, const OpenedGame& game,
                          const std::shared_ptr<RoomClient>& client, const SeatFooter& footer);
SeatContent* makeRoomPuzzle(Page& page, WindowServices& services, const OpenedGame& game,
                            const std::shared_ptr<RoomClient>& client);

} // namespace duel
