#pragma once

#include "engine/game/scoring.h"
#include "engine/room/protocol.h"
#include "ui/widgets/item_list.h"

#include <QLineEdit>
#include <QPlainTextEdit>

namespace duel {

/// What stands beside the board in a room: each player's points, and the team's chat.
class TeamPanel : public QWidget {
public:
    /// `say` gets each line that the player enters.
    explicit TeamPanel(const std::function<void(const QString&)>& say);

    void setGame(const GameView& view);
    void setChat(const std::vector<message::ChatLine>& lines);
    /// Puts a line that was not sent back into the field.
    void restore(const QString& text);

private:
    ItemList* players_;
    QPlainTextEdit* chat_;
    QLineEdit* field_;
    Tally tally_;
    std::vector<message::ChatLine> lines_;
};

} // namespace duel
