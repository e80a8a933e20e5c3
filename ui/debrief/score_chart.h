#pragma once

#include "engine/game/state.h"

#include <QWidget>

#include <functional>

namespace duel {

/// Both sides' scores, move by move. Pointing at a move names it, and a click chooses it.
class ScoreChart : public QWidget {
public:
    /// Takes the number of moves that had been made.
    using OnMove = std::function<void(std::size_t moves)>;

    /// The game must outlive the chart.
    ScoreChart(const GameState& game, OnMove chosen);

    /// Marks a moment, and fades what came after it.
    void setMoment(std::size_t moves);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRectF plot() const;
    QPointF pointAt(std::size_t moves, int points) const;
    std::size_t movesAt(qreal x) const;
    void paintAxes(QPainter& painter) const;
    void paintLegend(QPainter& painter) const;
    void paintSide(QPainter& painter, Side side) const;

    const GameState& game_;
    OnMove chosen_;
    std::vector<Score> scores_;
    int top_;
    std::size_t moment_;
    std::optional<std::size_t> pointedAt_;
};

} // namespace duel
