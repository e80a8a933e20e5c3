#pragma once

#include "engine/base/invariant.h"
#include "engine/match/game_connection.h"
#include "engine/match/match.h"

namespace duel {

/// The part that all connections to a match in this process share.
class LocalConnection : public GameConnection {
public:
    GameView view(std::optional<PlayerId> viewer) const override {
        GameView seen = match_.view(viewer);
        invariant(!viewer || viewer != seen.computer(), "Nobody gets the computer's view.");
        return seen;
    }
    ViewChange changeSince(const GameView& view) const override {
        return match_.change(view.viewer, view.moves.size());
    }
    GameState finishedGame() const override {
        GameState state = match_.state();
        invariant(state.isOver(), "A running game is shown only through views.");
        return state;
    }
    Millis clock() override { return match_.clock().reading(); }
    void setPlaying(bool playing) override { match_.clock().setRunning(playing); }
    TrialAnswer tryOut(const Request& request, const std::stop_token& stop = {}) override {
        return match_.tryOut(request, stop);
    }
    void checkClock() override { match_.checkClock(); }

protected:
    LocalConnection(GameId id, GameStore& store, Worker& worker) : match_(id, store, worker) {}
    LocalConnection(Setup setup, Judge judge) : match_(std::move(setup), std::move(judge)) {}

    Match match_;
};

} // namespace duel
