#pragma once

#include "engine/store/game_store.h"
#include "ui/widgets/rows_model.h"

namespace duel {

/// Stored games, one a row.
class GamesModel : public RowsModel<GameSummary> {
    QVariant cell(const GameSummary& game, int column, int role) const override;
};

/// As "Defender's turn · round 3 of 8 · Ada against Ben".
QString standingOf(const GameSummary& game);

} // namespace duel
