#pragma once

#include "engine/game/view.h"

#include <QVariantAnimation>
#include <QWidget>

namespace duel {

/// Both sides' names and scores over a bar that shows their shares. It is drawn for a `DarkArea`.
class ScoreBoard : public QWidget {
public:
    ScoreBoard();

    /// The active side's score is filled with its colour.
    void setGame(const GameView& view, std::optional<Side> active);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintSide(QPainter& painter, Side side);

    std::map<Side, QString> names_;
    Score score_;
    std::optional<Side> active_;
    QVariantAnimation share_; ///< The attacker's part of the bar.
};

} // namespace duel
