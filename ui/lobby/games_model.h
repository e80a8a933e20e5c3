#pragma once

#include "engine/store/game_store.h"

#include <QAbstractListModel>

namespace duel {

/// Stored games, one a row.
class GamesModel : public QAbstractListModel {
public:
    void setGames(std::vector<GameSummary> games);
    const GameSummary& gameAt(const QModelIndex& index) const { return games_.at(index.row()); }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::vector<GameSummary> games_;
};

/// As "Defender's turn · round 3 of 8 · Ada against Ben".
QString standingOf(const GameSummary& game);

} // namespace duel
