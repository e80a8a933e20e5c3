#pragma once

#include "engine/game/game.h"
#include "engine/game/view.h"
#include "engine/judge/judge.h"
#include "engine/match/game_clock.h"
#include "engine/store/game_store.h"

namespace duel {

/// As `Judge` needs them.
Request withNormalizedTexts(Request request);

/// A game being played: it has the players' requests judged, stores the moves and keeps the clock.
///
/// Any thread may call it. `state`, `view`, `change`, `refusal` and `clock` return at once. The other calls wait for
/// the JVM or the disk, and throw `EngineError` or `Cancelled`; then nothing was scored or stored.
class Match {
public:
    /// Loads a stored game. The clock stands still.
    Match(GameId id, GameStore& store, Worker& worker);
    /// A game that is not in the store.
    Match(Setup setup, Judge judge) : game_(std::move(setup)), judge_(std::move(judge)) {}
    Q_DISABLE_COPY_MOVE(Match)

    GameId id() const { return id_; }
    /// With all that is hidden. Players get views.
    GameState state() const;
    GameView view(std::optional<PlayerId> viewer) const;
    ViewChange change(std::optional<PlayerId> viewer, std::size_t knownMoves) const;
    std::optional<Rejection> refusal(const Request& request) const;

    /// Calls the function with the whole game, which no move changes meanwhile, and returns its result.
    template <typename Read>
    auto read(Read function) const {
        const std::scoped_lock lock(access_);
        return function(game_.state());
    }

    /// For a room, whose games share their workers and their compiled class.
    void moveTo(Worker& worker, const std::shared_ptr<const CompiledSubject>& subject);
    /// See `Game::setPlayers`. It stores them, unless only who is away has changed.
    void setPlayers(const std::vector<Player>& players);
    /// Makes the move that says that time is up, unless the game is over.
    void runOutOfTime();

    /// Compiles the game's class, live mutants and tests and warms the JVM, so that the next move is quick. It is never
    /// needed, and stopping it keeps what it has done.
    void prepare(const std::stop_token& stop = {});

    /// It gets the game as a move leaves it, just before that move is made. If it throws, the move is not made.
    using BeforeMove = std::function<void(const GameState&)>;

    /// Judges a request and makes its move. The game is not locked meanwhile, so other moves may come first: the
    /// request is then checked again, and meets their mutants and tests. If time is up, that is stored, and the move is
    /// refused. A request whose id has made a move gets that move again.
    Answer submit(Request request, const std::stop_token& stop = {}, const BeforeMove& beforeMove = {});

    /// Checks an attack, a defence or a proof against the rules, and runs a test on the class alone. It stores nothing
    /// and reveals nothing hidden. An attack's witness is checked too, unless it is empty.
    TrialAnswer tryOut(const Request& request, const std::stop_token& stop = {});

    GameClock& clock() { return clock_; }
    /// Stores the clock's reading or, if it has passed the deadline, the move that says so.
    void checkClock();

private:
    /// The game without its moves, which judging does not need, and their number.
    std::pair<GameRecord, std::size_t> position() const;
    std::optional<Answer> receive(const Request& request);
    void reload();
    bool record(const Move& move);
    void makeDueMoves();
    bool expire();

    GameId id_{};
    GameStore* store_ = nullptr;

    std::mutex committing_;     ///< Held while a move is checked and stored, but not while it is judged.
    mutable std::mutex access_; ///< Held only while `game_` is changed or copied.
    Game game_{Setup{}};
    GameClock clock_;

    std::mutex judging_; ///< Held while `judge_` is used.
    Judge judge_;
};

} // namespace duel
