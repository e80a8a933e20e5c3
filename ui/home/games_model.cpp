#include "ui/home/games_model.h"

#include "engine/base/tr.h"
#include "engine/game/wording.h"
#include "ui/game/story.h"

namespace duel {

void GamesModel::setGames(std::vector<GameSummary> games) {
    beginResetModel();
    games_ = std::move(games);
    endResetModel();
}

int GamesModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(games_.size());
}

QVariant GamesModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const GameSummary& game = gameAt(index);
    const QString name = game.title.isEmpty() ? game.className : game.title;
    if (role == Qt::DisplayRole)
        return name;
    if (role == Qt::AccessibleTextRole)
        return Tr::tr("%1, %2, score %3 : %4")
            .arg(name, standingOf(game), QString::number(game.score.attacker), QString::number(game.score.defender));
    return {};
}

QString standingOf(const GameSummary& game) {
    const Options& options = game.options;
    if (options.mode == Mode::Practice)
        return Tr::tr("Practice");
    QStringList parts;
    if (game.turn) {
        parts << (game.turn == Side::Attacker ? Tr::tr("Attacker's turn") : Tr::tr("Defender's turn"));
        parts << (game.phase == Phase::LastAnswer ? Tr::tr("last answer")
                                                  : Tr::tr("round %1 of %2").arg(game.round).arg(options.rounds));
    }
    if (computerSide(options.mode))
        return (parts << Tr::tr("%1 computer").arg(strengthName(options.opponent))).join(" · ");
    parts << (options.attackers.isEmpty() && options.defenders.isEmpty()
                  ? Tr::tr("Two players")
                  : Tr::tr("%1 against %2").arg(teamName(options, Side::Attacker), teamName(options, Side::Defender)));
    return parts.join(" · ");
}

} // namespace duel
