#pragma once

#include "engine/game/scoring.h"
#include "engine/room/protocol.h"

namespace duel {

/// Keeps a player's view for a browser, and puts what changes in it into words. Since it has only that view, nothing
/// hidden can reach the browser through it. Its texts are in the language of the thread.
class BrowserScreen {
public:
    /// Nothing until there is a board.
    const std::optional<GameView>& view() const { return view_; }

    void show(const QString& board, GameView view);
    void apply(const ViewChange& change);
    void setStatus(const message::Status& status);
    void setPart(const QString& name, const QJsonValue& value);

    /// What has changed since the last call, if anything has.
    std::optional<message::Screen> takeChanges();

private:
    void noteMoves(std::size_t first);
    void setTask();

    std::optional<GameView> view_;
    message::Status status_;
    Tally tally_;
    std::map<QString, QJsonValue> parts_;
    message::Screen changes_;
};

} // namespace duel
