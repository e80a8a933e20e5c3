#pragma once

#include "engine/store/game_store.h"
#include "ui/widgets/row_delegate.h"
#include "ui/widgets/rows_model.h"

namespace duel {

/// Stored games, one a row.
class GamesModel : public RowsModel<GameSummary> {
    QVariant cell(const GameSummary& game, int column, int role) const override;
};

/// As "Defender's turn · round 3 of 8 · Ada against Ben".
QString standingOf(const GameSummary& game);

/// For a `GamesModel`: it adds the score, the date, and the signs for renaming and deleting.
class GameDelegate : public RowDelegate {
public:
    using RowDelegate::RowDelegate;

    static QRect deleteSign(const QRect& row) { return {row.right() - 38, row.center().y() - 14, 28, 30}; }
    static QRect renameSign(const QRect& row) { return deleteSign(row).translated(-28, 0); }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace duel
