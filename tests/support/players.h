#pragma once

#include "engine/game/view.h"

namespace duel::test {

/// The request as that of whoever's move it is.
inline Request withPlayer(Request request, const GameRecord& game) {
    request.player = request.kind == MoveKind::TimeUp ? PlayerId{} : game.playerFor(request.kind);
    return request;
}

inline GameView viewFor(const GameState& state, Side side) {
    return viewOf(state, state.playerOn(side).id);
}

} // namespace duel::test
