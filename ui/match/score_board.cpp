#include "ui/match/score_board.h"

#include "engine/base/tr.h"
#include "engine/game/wording.h"
#include "ui/board/move_texts.h"
#include "ui/theme/icons.h"
#include "ui/widgets/narrow.h"
#include "ui/widgets/widgets.h"

#include <QPainter>
#include <QStyle>

namespace duel {

ScoreBoard::ScoreBoard() {
    fixWidths(this, 460, 220);
    fixHeight(this, 54);
    share_.setStartValue(0.5);
    share_.setEndValue(0.5);
    share_.setDuration(600);
    share_.setEasingCurve(QEasingCurve::OutCubic);
    connect(&share_, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
}

void ScoreBoard::setGame(const GameView& view, std::optional<Side> active) {
    for (const Side side : {Side::Attacker, Side::Defender})
        names_[side] = labelOf(view, side);
    score_ = view.score;
    active_ = active;
    const QVariant shown = share_.currentValue();
    share_.stop();
    share_.setStartValue(shown);
    share_.setEndValue((score_.attacker + 0.5) / (score_.attacker + score_.defender + 1));
    share_.start();
    setAccessibleName(Tr::tr("Score: attacker %1, defender %2").arg(score_.attacker).arg(score_.defender));
    update();
}

void ScoreBoard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintSide(painter, Side::Attacker);
    paintSide(painter, Side::Defender);
    painter.setPen(darkAreaTheme().muted);
    painter.setFont(sizedFont(15, QFont::Bold));
    painter.drawText(QRect(0, 0, width(), scaled(40)), Qt::AlignCenter, ":");

    const qreal split = width() * share_.currentValue().toReal();
    painter.setPen(Qt::NoPen);
    painter.setBrush(darkAreaTheme().attacker);
    painter.drawRoundedRect(QRectF(0, height() - 5, split - 2, 5), 2.5, 2.5);
    painter.setBrush(darkAreaTheme().defender);
    painter.drawRoundedRect(QRectF(split + 2, height() - 5, width() - split - 2, 5), 2.5, 2.5);
}

void ScoreBoard::paintSide(QPainter& painter, Side side) {
    // The attacker's half is described here; the defender's is its mirror image.
    const Qt::LayoutDirection direction = side == Side::Attacker ? Qt::LeftToRight : Qt::RightToLeft;
    const auto place = [&](const QRect& area) { return QStyle::visualRect(direction, rect(), area); };
    const Qt::Alignment outwards = side == Side::Attacker ? Qt::AlignLeft : Qt::AlignRight;
    const Theme& colours = darkAreaTheme();
    const QColor colour = colours.of(side);
    const bool active = active_ == side;

    const QRect tile = place({width() / 2 - scaled(70), 1, scaled(60), scaled(41)});
    painter.setPen(Qt::NoPen);
    painter.setBrush(active ? colour : colours.raised);
    painter.drawRoundedRect(tile, 9, 9);
    painter.setPen(active ? colours.onAccent : colour);
    painter.setFont(sizedFont(score_.of(side) < 100 ? 21 : score_.of(side) < 10'000 ? 16 : 11, QFont::Bold));
    painter.drawText(tile, Qt::AlignCenter, QString::number(score_.of(side)));

    colouredIcon(iconNameOf(side), colour).paint(&painter, place({0, scaled(8), scaled(26), scaled(26)}));
    const QString name = names_[side];
    if (width() < scaled(300))
        return;
    const bool named = name != sideName(side);
    const QRect nameArea = place({scaled(32), scaled(named ? 4 : 12), width() / 2 - scaled(106), scaled(19)});
    painter.setPen(colours.text);
    painter.setFont(sizedFont(name.size() > 14 ? 9 : 10.5, QFont::Bold));
    painter.drawText(nameArea, static_cast<int>(outwards | Qt::AlignVCenter),
                     painter.fontMetrics().elidedText(name, Qt::ElideRight, nameArea.width()));
    if (named) {
        painter.setPen(colour);
        painter.setFont(sizedFont(8.5));
        painter.drawText(nameArea.translated(0, scaled(17)), static_cast<int>(outwards | Qt::AlignVCenter),
                         sideName(side));
    }
}

} // namespace duel
