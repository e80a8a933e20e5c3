#pragma once

#include "ui/match/score_board.h"
#include "ui/widgets/widgets.h"

#include <QProgressBar>

namespace duel {

/// Who is playing, the round and the clock, the score, and the ways out of the board.
class TopBar : public DarkArea {
    Q_OBJECT

public:
    explicit TopBar(const GameView& view);

    /// The side is the one whose board is shown, if any is.
    void setGame(const GameView& view, std::optional<Side> side);
    /// Whether the sign that the computer is at work moves. `setGame` starts it in the computer's turn.
    void setThinking(bool thinking) { thinking_->setVisible(thinking); }
    void setTimeLeft(std::optional<Millis> time);

signals:
    void homeRequested();
    void taskRequested();
    void rulesRequested();
    void timelineRequested();
    void shortcutsRequested();
    void endRequested();
    /// In practice, and in a melee.
    void sideChosen(duel::Side side);

private:
    QLabel* title_;
    QLabel* subtitle_;
    QLabel* clock_;
    QProgressBar* thinking_;
    ChipBar* sides_;
    ScoreBoard* score_;
    QPushButton* end_;
};

} // namespace duel
