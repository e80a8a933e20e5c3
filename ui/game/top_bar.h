#pragma once

#include "ui/game/score_board.h"
#include "ui/theme/widgets.h"

#include <map>

namespace duel {

/// Who is playing, the round and the clock, the score, and the ways out of the board.
class TopBar : public Stage {
    Q_OBJECT

public:
    explicit TopBar(const GameState& view);

    /// The side is the one whose board is shown, if any is.
    void setGame(const GameState& view, std::optional<Side> side);
    void setTimeLeft(std::optional<Millis> time);

signals:
    void homeRequested();
    void rulesRequested();
    void timelineRequested();
    void shortcutsRequested();
    void endRequested();
    /// In practice.
    void sideChosen(duel::Side side);

private:
    QLabel* title_;
    QLabel* subtitle_;
    QLabel* clock_;
    QWidget* sides_ = nullptr;
    std::map<Side, QPushButton*> sideButtons_;
    ScoreBoard* score_;
    QPushButton* end_;
};

} // namespace duel
