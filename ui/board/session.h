#pragma once

#include "engine/match/game_connection.h"
#include "ui/board/draft_saver.h"

namespace duel {

/// A game that is ready for a `Session`.
struct OpenedGame {
    /// Reads the drafts, and so waits for the disk.
    OpenedGame(std::shared_ptr<GameConnection> opened, EditingLock taken);

    std::shared_ptr<GameConnection> connection;
    EditingLock lock;
    std::map<PlayerId, Drafts> drafts;
};

/// A `GameConnection` for the window's thread: every call returns at once, and the outcome comes as a signal. It holds
/// one view, which is that of the player whose board is shown.
class Session : public QObject {
    Q_OBJECT

public:
    Session(WindowServices& services, const OpenedGame& game);
    ~Session() override;

    WindowServices& services() const { return services_; }
    const GameView& view() const { return view_; }
    GameState finishedGame() const { return connection_->finishedGame(); }
    DraftSaver& drafts() { return drafts_; }
    /// Nothing in a game without a time limit.
    std::optional<Millis> timeLeft() const;

    /// Takes a player's view, and runs the clock. With nobody, the view is the one that all may see, and the clock
    /// stops.
    void setViewer(std::optional<PlayerId> viewer);
    /// The side whose board is shown. In a melee the player chooses it.
    Side side() const { return side_.value_or(view_.side()); }
    void setSide(Side side) { side_ = side; }
    /// Takes the moves that others have made meanwhile.
    void catchUp();
    /// Runs or stops the clock, and keeps the view.
    void setPlaying(bool playing);

    /// Warms the JVM for this game, unless that has been done.
    void prepare();
    /// Lets the computer move if it is its turn, and otherwise think ahead. This also follows every move by itself.
    void wakeComputer();

    /// While it is, the next three must not be called.
    bool isBusy() const { return moving_.isRunning() || helping_.isRunning() || closing_; }
    /// As the viewer's request.
    void send(Request request);
    void tryOut(const Request& request);
    void addMutants();
    /// Stops any of those three. A move that was already stored still arrives.
    void cancel();

    /// Stops the clock and all work, and stores the clock and the drafts. Then comes `closed` or `closingFailed`.
    void close();

signals:
    /// The viewer's request, trial or wish for mutants has been started.
    void started();
    /// A move sent from here has used up its texts. In a puzzle they stay, to be improved. `advanced` follows.
    void accepted(const duel::Move& move);
    /// The view's moves from this index on are new. They may also be the clock's, the computer's or another process's.
    void advanced(std::size_t firstMove);
    /// It follows the other two, once the view is up to date.
    void answered(const duel::Request& request, const duel::Answer& answer);
    void tried(const duel::Request& request, const duel::TrialAnswer& answer);
    void addedMutants(int count);
    /// What the player asked for came to nothing, and can be asked again.
    void failed(const duel::Failure& failure);
    void computerFailed(const duel::Failure& failure);
    void preparingFailed(const duel::Failure& failure);
    /// The clock or a draft could not be stored.
    void savingFailed(const duel::Failure& failure);
    void ticked();
    void closed();
    void closingFailed(const duel::Failure& failure);

private:
    void reportMoves(std::size_t first);
    void tick();
    void reportSaving(const Failure& failure);

    WindowServices& services_;
    EditingLock lock_;
    std::shared_ptr<GameConnection> connection_;
    GameView view_;
    std::optional<Side> side_;
    DraftSaver drafts_;
    Job preparing_;
    Job moving_;
    Job trying_;
    Job clocking_;
    Job thinking_; ///< The computer's turn, or its thinking ahead.
    Job helping_;  ///< A hint, or mutants for practice.
    RepeatingTimer ticker_{Millis(200), [this] { tick(); }};
    Millis checkedAt_{};
    bool prepared_ = false;
    bool closing_ = false;
};

} // namespace duel
