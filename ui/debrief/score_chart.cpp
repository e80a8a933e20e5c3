#include "ui/debrief/score_chart.h"

#include "engine/base/tr.h"
#include "engine/debrief/replay.h"
#include "engine/game/wording.h"
#include "ui/widgets/widgets.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace duel {
namespace {

/// The attacker's line is dashed, so that colour is not all that tells the two apart.
QPen chartPen(Side side) {
    QPen pen(theme().of(side), 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    if (side == Side::Attacker)
        pen.setDashPattern({2, 2});
    return pen;
}

} // namespace

ScoreChart::ScoreChart(const GameState& game, OnMove chosen)
    : game_(game), chosen_(std::move(chosen)), scores_(scoresOf(game)), top_(chartTopFor(scores_)),
      moment_(game.moves.size()) {
    setAccessibleName(Tr::tr("Score chart"));
    setAccessibleDescription(describeScore(game.score));
    setCursor(Qt::PointingHandCursor);
    setMouseTracking(true);
    setMinimumSize(220, 120);
}

void ScoreChart::setMoment(std::size_t moves) {
    moment_ = moves;
    update();
}

QRectF ScoreChart::plot() const {
    const int labels = 26 + 8 * static_cast<int>(QString::number(top_).size());
    return QRectF(rect()).adjusted(scaled(labels), scaled(34), -scaled(20), -scaled(26));
}

QPointF ScoreChart::pointAt(std::size_t moves, int points) const {
    const QRectF area = plot();
    return {area.left() + area.width() * qreal(moves) / qreal(game_.moves.size()),
            area.bottom() - area.height() * points / top_};
}

std::size_t ScoreChart::movesAt(qreal x) const {
    const qreal share = std::clamp((x - plot().left()) / plot().width(), 0.0, 1.0);
    return static_cast<std::size_t>(qRound(share * qreal(game_.moves.size())));
}

bool ScoreChart::event(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        pointedAt_.reset();
        update();
    } else if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        if (const std::size_t moves = movesAt(help->x()); moves > 0)
            QToolTip::showText(help->globalPos(),
                               htmlOf(describeMove(game_, moves - 1) + '\n' + describeScore(scores_[moves])), this);
        return true;
    }
    return QWidget::event(event);
}

void ScoreChart::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        chosen_(movesAt(event->position().x()));
}

void ScoreChart::mouseMoveEvent(QMouseEvent* event) {
    pointedAt_ = movesAt(event->position().x());
    update();
    if (event->buttons() & Qt::LeftButton)
        chosen_(*pointedAt_);
}

void ScoreChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setFont(sizedFont(9));
    paintAxes(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    paintLegend(painter);
    if (pointedAt_) {
        painter.setPen(theme().outline);
        painter.drawLine(pointAt(*pointedAt_, 0), pointAt(*pointedAt_, top_));
    }
    paintSide(painter, Side::Defender);
    paintSide(painter, Side::Attacker);
}

void ScoreChart::paintAxes(QPainter& painter) const {
    const qreal line = painter.fontMetrics().height();
    for (int points = 0; points <= top_; points += top_ / chartSteps) {
        const QPointF left = pointAt(0, points);
        painter.setPen(theme().border);
        painter.drawLine(left, pointAt(game_.moves.size(), points));
        painter.setPen(theme().muted);
        painter.drawText(QRectF(0, left.y() - line / 2, left.x() - 10, line), Qt::AlignRight, QString::number(points));
    }
    const QRectF below(plot().left(), plot().bottom() + 6, plot().width(), line);
    painter.drawText(below, Qt::AlignLeft, Tr::tr("Start"));
    painter.drawText(below, Qt::AlignRight, Tr::tr("%n move(s)", nullptr, static_cast<int>(game_.moves.size())));
}

void ScoreChart::paintLegend(QPainter& painter) const {
    const QFontMetrics metrics = painter.fontMetrics();
    const qreal middle = scaled(15);
    qreal x = plot().left();
    for (const Side side : {Side::Attacker, Side::Defender}) {
        painter.setPen(chartPen(side));
        painter.drawLine(QPointF(x, middle), QPointF(x + 19, middle));
        Score score = scores_[pointedAt_.value_or(moment_)];
        const QString text = metrics.elidedText(labelOf(game_, side), Qt::ElideRight, qRound(plot().width() / 2) - 70) +
                             QString("  %1").arg(score.of(side));
        painter.setPen(theme().text);
        painter.drawText(QPointF(x + 27, middle + metrics.capHeight() / 2.0), text);
        x += 47 + metrics.horizontalAdvance(text);
    }
}

void ScoreChart::paintSide(QPainter& painter, Side side) const {
    QPolygonF all;
    for (Score score : scores_)
        all << pointAt(all.size(), score.of(side));
    const QPolygonF played = all.first(qsizetype(moment_) + 1);

    painter.setOpacity(0.1);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().of(side));
    painter.drawPolygon(QPolygonF(played) << pointAt(moment_, 0));
    painter.setOpacity(0.25);
    painter.setPen(chartPen(side));
    painter.drawPolyline(QPolygonF(all.sliced(qsizetype(moment_))));
    painter.setOpacity(1);
    painter.drawPolyline(played);
    painter.setPen(QPen(theme().surface, 2));
    painter.drawEllipse(all.at(qsizetype(pointedAt_.value_or(moment_))), 6, 6);
}

} // namespace duel
