#pragma once

#include "engine/game/view.h"

// What a board lets its player do, in the window and in a browser.

namespace duel {

enum class MutantAction { ViewDiff, ViewProof, Hint, ClaimEquivalent, Answer };

/// What the viewer can do with a mutant on the board of a side.
std::vector<MutantAction> actionsOn(const Mutant& mutant, const GameView& view, Side side);
QString captionOf(MutantAction action);

/// The open claims that the viewer may answer on the attacker's board.
std::vector<MutantId> claimsToAnswer(const GameView& view);

struct Confirmation {
    QString question{};
    QString caption{}; ///< Of the button that agrees.
    DUEL_JSON(question, caption)
};

/// What to ask before a move is sent, if it is one that a player may regret.
std::optional<Confirmation> confirmationOf(const Request& move, const GameView& view);

} // namespace duel
