#pragma once

#include "engine/opponent/computer.h"
#include "ui/board/draft_book.h"

namespace duel {

/// A stored game, loaded with its drafts.
struct OpenedGame {
    std::shared_ptr<Match> match;
    std::shared_ptr<Computer> computer; ///< It keeps the match alive.
    std::map<Side, Drafts> drafts;
    EditingLock hold{}; ///< None on a game that is over.
};

/// Waits for the disk. Throws `InputError` if the game is being played in another window.
OpenedGame openStoredGame(GameId id, WindowServices& services);

/// An open game as the window plays it. Every call returns at once, and the outcome comes as a signal. It hands out
/// views of the game, never its whole state.
class Session : public QObject {
    Q_OBJECT

public:
    Session(WindowServices& services, const OpenedGame& game);
    ~Session() override;

    GameId id() const { return match_->id(); }
    GameState view(std::optional<Side> side) const;
    bool isComputersTurn() const { return state_.isComputersTurn(); }
    DraftBook& drafts() { return drafts_; }

    /// Nothing in a game without a time limit.
    std::optional<Millis> timeLeft() const;
    void setClockRunning(bool running);

    /// Warms the JVM for this game, unless that has been done.
    void prepare();
    void submit(const Request& request);
    void tryOut(const Request& request);
    /// Lets the computer move if it is its turn, and otherwise think ahead. This also follows every move by itself.
    void wakeComputer();
    void askHint(MutantId mutant);
    void addMutants();
    /// Stops a move, a trial, a hint or the adding of mutants. A move that was already stored still arrives.
    void cancel();
    /// Stops a trial whose outcome nobody is left to read.
    void dropTrial() { trying_.drop(); }

    /// Stops the clock and all work, and stores the clock and the drafts. Then comes `closed` or `closingFailed`.
    void close();

signals:
    /// A move sent from here was stored. `advanced` follows.
    void accepted(const duel::Move& move);
    /// The moves from this index on are new. They may also be the clock's, or another process's.
    void advanced(std::size_t firstMove);
    void rejected(const duel::Request& request, const duel::Rejection& rejection);
    void tried(const duel::Request& request, const duel::Trial& trial);
    /// What the player asked for came to nothing, and can be asked again.
    void failed(const duel::Failure& failure);
    void computerFailed(const duel::Failure& failure);
    void foundNoMutants();
    void preparingFailed(const duel::Failure& failure);
    /// The clock or a draft could not be stored.
    void savingFailed(const duel::Failure& failure);
    void ticked();
    void closed();
    void closingFailed(const duel::Failure& failure);

private:
    void take(const Request& request, const Answer& answer);
    void catchUp();
    void tick();
    void reportSaving(const Failure& failure);

    EditingLock lock_;
    std::shared_ptr<Match> match_;
    std::shared_ptr<Computer> computer_;
    GameState state_;
    DraftBook drafts_;
    Job preparing_;
    Job moving_;
    Job trying_;
    Job clocking_;
    Job thinking_; ///< The computer's turn, or its thinking ahead.
    Job helping_;
    QTimer ticker_;
    Millis checkedAt_{};
    bool prepared_ = false;
    bool closing_ = false;
};

} // namespace duel
