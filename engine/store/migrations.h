#pragma once

#include <QStringList>

#include <vector>

namespace duel {

/// The statements that lead from each format version to the next; their count is today's version. Add to the end, and
/// never change a migration that has been released.
const std::vector<QStringList>& migrations();

/// The statements that give ids to the players of the games in the table `old_games`, and put them on moves, ledger
/// lines and drafts. They read the names and sides that format 3 stored from `old_players`, `old_moves` and
/// `old_drafts`, and drop all four tables. They are part of migration 4, and also serve profiles that were exported
/// before it.
QStringList playersFromNames();

} // namespace duel
