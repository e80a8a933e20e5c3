#include "ui/lobby/game_delegate.h"

#include "ui/lobby/games_model.h"
#include "ui/theme/icons.h"
#include "ui/theme/theme.h"

#include <QPainter>

namespace duel {

void GameDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const GameSummary& game = static_cast<const GamesModel*>(index.model())->at(index.row());
    const Theme& colours = theme();
    const QIcon icon = game.damaged ? colouredIcon("alert", colours.danger)
                       : game.turn  ? colouredIcon(iconNameOf(*game.turn), colours.of(*game.turn))
                                    : colouredIcon(game.phase == Phase::Over ? "trophy" : "target", colours.muted);
    painter->save();
    paintRow(*painter, option, {icon, index.data().toString(), standingOf(game)}, 66 + scaled(160));

    const QRect rename = renameSign(option.rect);
    const auto column = [&](int fromRight, int width) {
        return QRect(rename.left() - scaled(fromRight), option.rect.top(), scaled(width), option.rect.height());
    };
    painter->drawText(column(180, 80), Qt::AlignRight | Qt::AlignVCenter,
                      QLocale().toString(game.lastPlayed.toLocalTime().date(), QLocale::ShortFormat));
    colouredIcon("pencil", colours.muted).paint(painter, rename.adjusted(6, 7, -6, -7));
    colouredIcon("bin", colours.muted).paint(painter, deleteSign(option.rect).adjusted(6, 7, -6, -7));
    if (!game.damaged) {
        painter->setFont(sizedFont(std::max(game.score.attacker, game.score.defender) < 100 ? 15 : 10, QFont::Bold));
        painter->drawText(column(57, 16), Qt::AlignCenter, ":");
        painter->setPen(colours.attacker);
        painter->drawText(column(107, 50), Qt::AlignRight | Qt::AlignVCenter, QString::number(game.score.attacker));
        painter->setPen(colours.defender);
        painter->drawText(column(41, 50), Qt::AlignLeft | Qt::AlignVCenter, QString::number(game.score.defender));
    }
    painter->restore();
}

} // namespace duel
