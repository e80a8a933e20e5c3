#pragma once

#include "engine/match/match.h"
#include "engine/opponent/knowledge.h"

namespace duel {

/// The move that a strength makes for the player whose turn it is. Easy and Normal get only that player's view.
Request chooseMove(Knowledge& knowledge, const GameState& whole, Strength strength, const std::stop_token& stop);

/// The computer's part in one match: opponent, coach, and maker of mutants for practice. It thinks in a worker of its
/// own, so that a player's Try never waits for it, and its moves go through the match like a person's.
///
/// Calls block, and take turns if threads share it. They throw `EngineError` or `Cancelled`; moves made until then
/// stay.
class Computer {
public:
    /// The model is not asked in an exercise or a daily challenge, which are the same for everybody.
    Computer(Match& match, Worker& ownWorker, const LanguageModel& model = {});

    /// Moves for as long as it is the computer's turn.
    void play(const std::function<void(const Move&)>& onMove, const std::stop_token& stop = {});
    /// Thinks ahead during the person's turn. It is never needed, and changes no move.
    void ponder(const std::stop_token& stop);
    /// What it would do now for a player of a room's game, or a pass. It sees only what that player may.
    Request chooseFor(PlayerId player, const std::stop_token& stop);
    /// Answers a player's request for the next hint on a mutant.
    Answer hint(Request request, const std::stop_token& stop = {});
    /// Adds up to `count` killable mutants that survive the tests so far to a practice game. Returns how many.
    int addMutants(int count, const std::stop_token& stop = {});

private:
    Match& match_;
    std::mutex mutex_;
    Knowledge knowledge_;
};

} // namespace duel
