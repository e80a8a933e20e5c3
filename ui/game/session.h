#pragma once

#include "engine/match/match.h"
#include "ui/game/draft_book.h"

namespace duel {

/// A stored game, loaded with its drafts.
struct OpenedGame {
    std::shared_ptr<Match> match;
    std::map<Side, Drafts> drafts;
};

/// Waits for the disk.
OpenedGame openStoredGame(GameId id, GameStore& store, Worker& worker);

/// An open game as the window plays it. Every call returns at once, and the outcome comes as a signal. It hands out
/// views of the game, never its whole state.
class Session : public QObject {
    Q_OBJECT

public:
    Session(Services& services, const OpenedGame& game);
    ~Session() override;

    GameId id() const { return match_->id(); }
    GameState view(std::optional<Side> side) const;
    DraftBook& drafts() { return drafts_; }

    /// Nothing in a game without a time limit.
    std::optional<Millis> timeLeft() const;
    void setClockRunning(bool running);

    /// Warms the JVM for this game, unless that has been done.
    void prepare();
    void submit(const Request& request);
    void tryOut(const Request& request);
    /// Stops a move or a trial. A move that was already stored still arrives.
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
    /// A move or a trial came to nothing, and can be sent again.
    void failed(const duel::Failure& failure);
    void preparingFailed(const duel::Failure& failure);
    /// The clock or a draft could not be stored.
    void savingFailed(const duel::Failure& failure);
    void ticked();
    void closed();
    void closingFailed(const duel::Failure& failure);

private:
    void catchUp();
    void tick();
    void reportSaving(const Failure& failure);

    std::shared_ptr<Match> match_;
    GameState state_;
    DraftBook drafts_;
    Job preparing_;
    Job moving_;
    Job trying_;
    Job clocking_;
    QTimer ticker_;
    Millis checkedAt_{};
    bool prepared_ = false;
    bool closing_ = false;
};

} // namespace duel
