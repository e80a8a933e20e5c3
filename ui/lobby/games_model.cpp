#include "ui/lobby/games_model.h"

#include "engine/base/tr.h"
#include "ui/board/move_texts.h"
#include "ui/theme/icons.h"
#include "ui/widgets/widgets.h"

#include <QPainter>

namespace duel {

QVariant GamesModel::cell(const GameSummary& game, int /*column*/, int role) const {
    const QString name = game.caption();
    if (role == Qt::DisplayRole)
        return name;
    if (role == Qt::ToolTipRole)
        return htmlOf(name + '\n' + standingOf(game));
    if (role == Qt::AccessibleDescriptionRole)
        return Tr::tr("F2 renames the game, and Delete deletes it.");
    if (role == Qt::AccessibleTextRole)
        return Tr::tr("%1, %2, score %3 : %4")
            .arg(name, standingOf(game), QString::number(game.score.attacker), QString::number(game.score.defender));
    return {};
}

QString standingOf(const GameSummary& game) {
    const Options& options = game.options;
    if (game.damaged)
        return Tr::tr("Damaged: it cannot be opened");
    if (options.mode == Mode::Practice)
        return Tr::tr("Practice");
    if (options.mode == Mode::Melee)
        return Tr::tr("A melee of %n player(s)", nullptr, static_cast<int>(game.players.size()));
    QStringList parts;
    if (const std::optional<Side> computer = computerSide(options.mode); computer && game.phase == Phase::Over)
        parts << (!game.winner ? Tr::tr("A draw") : game.winner == computer ? Tr::tr("You lost") : Tr::tr("You won"));
    if (game.turn) {
        parts << (game.turn == Side::Attacker ? Tr::tr("Attacker's turn") : Tr::tr("Defender's turn"));
        parts << (game.phase == Phase::LastAnswer ? Tr::tr("last answer")
                                                  : Tr::tr("round %1 of %2").arg(game.round).arg(options.rounds));
    }
    if (computerSide(options.mode))
        return (parts << Tr::tr("%1 computer").arg(strengthName(options.opponent))).join(" · ");
    parts << (std::ranges::all_of(game.players, &QString::isEmpty, &Player::name)
                  ? Tr::tr("Two players")
                  : Tr::tr("%1 against %2")
                        .arg(teamName(game.players, Side::Attacker), teamName(game.players, Side::Defender)));
    return parts.join(" · ");
}

void GameDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const GameSummary& game = static_cast<const GamesModel*>(index.model())->at(index.row());
    const Theme& colours = theme();
    const QIcon icon = game.damaged ? colouredIcon("alert", colours.danger)
                       : game.turn  ? colouredIcon(iconNameOf(*game.turn), colours.of(*game.turn))
                                    : colouredIcon(game.phase != Phase::Over                        ? "target"
                                                   : game.winner == computerSide(game.options.mode) ? "done"
                                                                                                    : "trophy",
                                                  colours.muted);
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
