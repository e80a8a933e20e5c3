#pragma once

#include "ui/board/board.h"
#include "ui/match/session.h"
#include "ui/match/top_bar.h"
#include "ui/widgets/page.h"

namespace duel {

/// An open game. Below the top bar it shows one of a board, the turnChange and the result, as the game goes on.
class GamePage : public Page {
    Q_OBJECT

public:
    /// It opens sooner if it is built with the parent that it will have.
    GamePage(WindowServices& services, const OpenedGame& game, QWidget* parent);
    ~GamePage() override;

    /// Stores the clock and the drafts, then goes on. If they cannot be stored, the player is asked first.
    void leave(const std::function<void()>& next) override;
    std::optional<Options> gameOptions() const override { return options_; }
    WindowServices* gameServices() override { return &services_; }

private:
    /// Which board is shown.
    struct Seat {
        Side side = Side::Attacker;
        std::optional<MutantId> claim{};

        bool operator==(const Seat&) const = default;
    };

    void connectTopBar();
    void connectSession();
    void advance(std::size_t firstMove);
    Seat seatFor(const GameState& view, Side side) const;
    void sitDown(Seat seat);
    void showBoard(Seat seat);
    void showTurnChange();
    void showResult();
    void setContent(QWidget* content, std::optional<Seat> seat);
    void submit(const Request& request);
    /// Locks the board until the move that is about to be asked for has come. False if the player is leaving.
    bool await(const QString& text);
    void showWaiting(const QString& text);
    void setJudging(bool judging);
    void confirmEnd();

    WindowServices& services_;
    Session session_;
    Options options_;
    TopBar* topBar_;
    Notice* trouble_;
    QBoxLayout* rows_;
    QWidget* content_ = nullptr;
    Board* board_ = nullptr;
    std::optional<Seat> seat_;
    std::size_t firstShown_ = 0; ///< The first of the moves that the board tells of.
    bool judging_ = false;
    std::function<void()> afterLeaving_;
};

} // namespace duel
