#pragma once

#include "engine/game/view.h"

#include <stop_token>

namespace duel {

/// All that a board or the command line knows of a game. It serves the people at one keyboard, hands out only their
/// views, and takes only their requests.
///
/// Any thread may call it. The calls of the first group return at once. The others may wait for a JVM or the disk, and
/// throw `EngineError` or `Cancelled`; moves that were made until then stay.
class GameConnection {
public:
    virtual ~GameConnection() = default;

    virtual GameView view(std::optional<PlayerId> viewer) const = 0;
    /// What has happened since a view was made or last changed.
    virtual ViewChange changeSince(const GameView& view) const = 0;
    /// Only once it is over, when nothing is hidden any more.
    virtual GameState finishedGame() const = 0;
    /// Playing time used so far.
    virtual Millis clock() = 0;
    /// Says whether a board is shown. The clock stands still while none is.
    virtual void setPlaying(bool playing) = 0;

    /// For a hint, the text is the `source` of the answer's request.
    virtual Answer send(const Request& request, const std::stop_token& stop = {}) = 0;
    /// Checks a text against the rules, and runs a test on the class alone. It is no move.
    virtual TrialAnswer tryOut(const Request& request, const std::stop_token& stop = {}) = 0;
    /// Makes the next move quick. It is never needed.
    virtual void prepare(const std::stop_token& /*stop*/ = {}) {}
    /// Stores the clock or, if time is up, the move that says so.
    virtual void checkClock() = 0;

    /// Lets the computer move for as long as it is its turn, and reports each move.
    virtual void letComputerPlay(const std::function<void(const Move&)>& /*onMove*/,
                                 const std::stop_token& /*stop*/ = {}) {}
    /// Lets it think ahead during a person's turn, which changes none of its moves.
    virtual void letComputerPonder(const std::stop_token& /*stop*/) {}
    /// Has it plant a few killable mutants that survive the tests of a practice game. Returns how many.
    virtual int addMutants(const std::stop_token& /*stop*/) { return 0; }

    virtual Drafts drafts(PlayerId player) = 0;
    /// An empty text removes the draft.
    virtual void saveDraft(PlayerId player, const QString& editor, const QString& text) = 0;
};

} // namespace duel
